package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.form.FormEdits;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The button beside a field that names an event. */
final class NewEvent {
    private NewEvent() {}

    static Button beside(FieldBinding field) {
        return Controls.identified(
                "new-event", Controls.iconButton(MaterialDesignP.PLUS, tr("Make a new one"), () -> ask(field)));
    }

    private static void ask(FieldBinding field) {
        ProjectModel model = field.model;
        String nothing = tr("(none)");
        List<String> types = Stream.concat(
                        Stream.of(nothing), model.project.get().library().names(Shape.Text.TYPE_NAME).stream())
                .toList();
        field.dialogs
                .askName(
                        tr("Name the event, and choose what it carries"),
                        "",
                        types,
                        name -> FormEdits.declareEvent(model.project.get(), name, ""))
                .ifPresent(event -> model.edit(
                        say("Create {0}", event.name()),
                        project -> FormEdits.set(
                                FormEdits.declareEvent(
                                        project, event.name(), event.kind().equals(nothing) ? "" : event.kind()),
                                field.path(),
                                field.row,
                                Json.of(event.name()))));
    }
}
