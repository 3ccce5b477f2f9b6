package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Choice;
import dev.deadwood.core.internal.creatures.config.SpriteSchema;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.asset.AssetKind;
import dev.deadwood.tools.model.document.Pointer;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The box of a picture's or a sound's name. Any name can be typed, and a button lists the project's files. */
final class AssetEditor {
    private static final Pointer OWN_PICTURE = Pointer.of("look", SpriteSchema.PICTURE.name());

    private AssetEditor() {}

    static Editor of(FieldBinding field, AssetKind kind) {
        String prompt = kind == AssetKind.PICTURE ? tr("Choose a picture") : tr("Choose a sound");
        Button choose =
                Controls.iconButton(MaterialDesignF.FOLDER_OPEN_OUTLINE, prompt, () -> choose(field, kind, prompt));
        return TextEditor.line(
                field, Controls.identified("pick-" + field.row.at().last(), choose));
    }

    private static void choose(FieldBinding field, AssetKind kind, String prompt) {
        List<Choice> choices = new ArrayList<>();
        field.model
                .assets
                .files(kind)
                .forEach(path -> choices.add(Choice.plain(path, "", null, () -> use(field, path))));
        if (field.row.at().equals(OWN_PICTURE)) {
            choices.add(Choice.plain(tr("Browse…"), "", null, () -> browse(field)));
        }
        if (field.row.at().equals(OWN_PICTURE) && choices.size() == 1) {
            browse(field);
        } else if (choices.isEmpty()) {
            field.model.refuse(
                    say("The project's folder has no {0} files yet.", kind == AssetKind.PICTURE ? "PNG" : "WAV"));
        } else {
            field.dialogs.pick(prompt, choices);
        }
    }

    /** A creature's or an item's own picture also has its frames guessed. */
    private static void use(FieldBinding field, String path) {
        if (field.row.at().equals(OWN_PICTURE)) {
            field.model.assets.usePicture(
                    field.path(), field.model.workingCopy().locate(path));
        } else {
            field.set(Json.of(path));
        }
    }

    private static void browse(FieldBinding field) {
        field.dialogs.chooseFiles(field.model.workingCopy().folder(), List.of("png")).stream()
                .findFirst()
                .ifPresent(picture -> field.model.assets.usePicture(field.path(), picture));
    }
}
