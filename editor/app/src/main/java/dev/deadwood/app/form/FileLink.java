package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.form.FormEdits;
import dev.deadwood.tools.model.form.FormValues;
import dev.deadwood.tools.model.reference.Renames;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The buttons beside a field that names a file: one opens it, and one makes a new one. */
final class FileLink extends HBox {
    private final FieldBinding field;
    private final FileFormat kind;
    private final Button open;

    private FileLink(FieldBinding field, FileFormat kind) {
        this.field = field;
        this.kind = kind;
        open = Controls.identified(
                "open-" + field.row.at().last(),
                Controls.iconButton(
                        MaterialDesignO.OPEN_IN_NEW,
                        tr("Open it"),
                        () -> named().ifPresent(file -> field.model.open(file.path()))));
        getChildren()
                .addAll(
                        open,
                        Controls.identified(
                                "new-" + field.row.at().last(),
                                Controls.iconButton(MaterialDesignP.PLUS, tr("Make a new one"), this::create)));
    }

    static Optional<FileLink> of(FieldBinding field) {
        return Shape.meaning(field.shape())
                .flatMap(sort -> ProjectCheck.KINDS.stream()
                        .filter(kind -> kind.name().equals(sort.fileKind()))
                        .findFirst())
                .map(kind -> new FileLink(field, kind));
    }

    void refresh() {
        Controls.show(open, named().isPresent());
    }

    private Optional<SourceFile> named() {
        return field.model.workspace().project().find(kind, FormValues.show(field.effective(), Shape.TEXT));
    }

    private void create() {
        ProjectModel model = field.model;
        field.dialogs
                .askName(tr("Name it"), "", List.of(), name -> Renames.checkFileName(model.project.get(), kind, name))
                .map(Dialogs.Named::name)
                .filter(name -> model.edit(
                        say("Create {0}", name),
                        project -> FormEdits.createFor(project, field.path(), field.row, kind, name)))
                .flatMap(name -> model.project.get().find(kind, name))
                .ifPresent(file -> model.open(file.path()));
    }
}
