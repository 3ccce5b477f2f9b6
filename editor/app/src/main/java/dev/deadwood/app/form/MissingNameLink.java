package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Choice;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.model.form.MissingName;
import dev.deadwood.tools.model.form.NewTargets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.scene.control.Hyperlink;

/** The link below an expression with an unknown name, which makes that name a key, a variable or an attribute. */
final class MissingNameLink extends Hyperlink {
    private final FieldBinding field;

    MissingNameLink(FieldBinding field) {
        this.field = field;
        setId("create-name");
        setFocusTraversable(false);
        setMnemonicParsing(false);
        show(Optional.empty());
    }

    void show(Optional<MissingName> missing) {
        Controls.show(this, missing.isPresent());
        missing.ifPresent(name -> {
            setText(tr("Create {0}", name.name()) + "…");
            setOnAction(event -> offer(name));
        });
    }

    private void offer(MissingName missing) {
        setVisited(false);
        PendingText.commit(getScene());
        String path = field.path();
        String name = missing.name();
        List<Choice> choices = new ArrayList<>();
        if (!missing.isProperty() && path.endsWith(FileFormat.TREE.suffix())) {
            choices.add(Choice.plain(
                    tr("A key of this tree"),
                    "",
                    null,
                    () -> askType(name, (project, type) -> NewTargets.key(project, path, name, type))));
        }
        if (missing.isProperty()) {
            choices.add(Choice.plain(
                    tr("An attribute of the creature"),
                    "",
                    null,
                    () -> make(name, project -> NewTargets.attribute(project, path, name))));
        }
        choices.add(Choice.plain(
                tr("A variable of the creature"),
                "",
                null,
                () -> askType(name, (project, type) -> NewTargets.variable(project, path, name, type))));
        field.dialogs.pick(tr("What is {0}?", name), choices);
    }

    private void askType(String name, BiFunction<SourceProject, String, SourceProject> maker) {
        field.dialogs.pick(
                tr("The type of {0}", name),
                field.model.project.get().library().names(Shape.Text.TYPE_NAME).stream()
                        .map(type ->
                                Choice.plain(type, "", null, () -> make(name, project -> maker.apply(project, type))))
                        .toList());
    }

    private void make(String name, UnaryOperator<SourceProject> change) {
        field.model.edit(say("Create {0}", name), change);
    }
}
