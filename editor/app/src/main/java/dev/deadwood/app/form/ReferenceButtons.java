package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.form.FormEdits;
import dev.deadwood.tools.model.form.FormRow;
import dev.deadwood.tools.model.form.FormValues;
import dev.deadwood.tools.model.form.NewTargets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The buttons beside a field that names something: one opens the file that it names, and one makes a new thing for it to name. */
final class ReferenceButtons extends HBox {
    private final FieldBinding field;
    private final ProjectModel model;
    private final Button open;

    /** Makes the new thing from its name and from the kind that was chosen beside it, or throws an {@link EditRefusedException}. */
    private interface Maker {
        SourceProject make(SourceProject project, String name, String kind);
    }

    private ReferenceButtons(FieldBinding field) {
        this.field = field;
        model = field.model;
        String id = field.row.at().last();
        open = Controls.identified(
                "open-" + id,
                Controls.iconButton(
                        MaterialDesignO.OPEN_IN_NEW,
                        tr("Open it"),
                        () -> named().ifPresent(file -> model.open(file.path()))));
        getChildren()
                .addAll(
                        open,
                        Controls.identified(
                                "new-" + id,
                                Controls.iconButton(MaterialDesignP.PLUS, tr("Make a new one"), this::create)));
        setAlignment(Pos.CENTER_LEFT);
    }

    static Optional<ReferenceButtons> of(FieldBinding field) {
        return NewTargets.canMake(field.shape()) ? Optional.of(new ReferenceButtons(field)) : Optional.empty();
    }

    void refresh() {
        Controls.show(open, named().isPresent());
    }

    private Optional<SourceFile> named() {
        return NewTargets.fileKind(field.shape())
                .flatMap(kind ->
                        model.workingCopy().project().find(kind, FormValues.show(field.effective(), Shape.TEXT)));
    }

    void create() {
        String path = field.path();
        FormRow.Value row = field.row;
        List<String> types = List.copyOf(model.project.get().library().names(Shape.Text.TYPE_NAME));
        String none = tr("(none)");
        switch (Shape.meaning(field.shape()).orElseThrow()) {
            case EVENT_NAME ->
                ask(
                        tr("Name the event, and choose what it carries"),
                        Stream.concat(Stream.of(none), types.stream()).toList(),
                        naming((project, name, type) ->
                                NewTargets.event(project, name, type.equals(none) ? "" : type)));
            case ATTRIBUTE_NAME ->
                ask(
                        tr("Name the new attribute"),
                        List.of(),
                        naming((project, name, kind) -> NewTargets.attribute(project, path, name)));
            case VARIABLE_NAME ->
                ask(
                        tr("Name the new variable"),
                        types,
                        naming((project, name, type) -> NewTargets.variable(project, path, name, type)));
            case STATE_ID ->
                ask(
                        tr("Name the new state"),
                        List.of(),
                        (project, name, kind) -> NewTargets.state(project, path, row, name));
            case TYPE_NAME -> createEnum();
            default -> createFile();
        }
    }

    /** An item is ready as it is, so the form stays in front. Anything else is opened, to be filled in. */
    private void createFile() {
        FileFormat kind = NewTargets.fileKind(field.shape()).orElseThrow();
        String path = field.path();
        FormRow.Value row = field.row;
        ask(tr("Name it"), List.of(), (project, name, none) -> NewTargets.file(project, path, row, name))
                .filter(name -> !kind.equals(FileFormat.ITEM))
                .flatMap(name -> model.project.get().find(kind, name))
                .ifPresent(file -> model.open(file.path()));
    }

    private void createEnum() {
        field.dialogs
                .askName(
                        tr("List the values of a new enum, with commas between"), "", List.of(), NewTargets::enumValues)
                .ifPresent(values -> ask(
                        tr("Name the new enum"),
                        List.of(),
                        naming((project, name, kind) -> NewTargets.enumType(project, name, values.name()))));
    }

    /** Also writes the new name into the field. */
    private Maker naming(Maker maker) {
        String path = field.path();
        FormRow.Value row = field.row;
        return (project, name, kind) -> FormEdits.set(maker.make(project, name, kind), path, row, Json.of(name));
    }

    /** Asks for a name and makes the thing, as one step. A name that the field holds, but that nothing has, is offered. */
    private Optional<String> ask(String title, List<String> kinds, Maker maker) {
        String current = FormValues.show(field.written(), Shape.TEXT);
        boolean isMissing = !field.row.options().containsKey(current)
                && Literals.expression(field.written()).isEmpty();
        String anyKind = kinds.isEmpty() ? "" : kinds.get(0);
        return field.dialogs
                .askName(title, isMissing ? current : "", kinds, name -> maker.make(model.project.get(), name, anyKind))
                .filter(answer -> model.edit(
                        say("Create {0}", answer.name()), project -> maker.make(project, answer.name(), answer.kind())))
                .map(Dialogs.Named::name);
    }
}
