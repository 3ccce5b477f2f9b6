package dev.deadwood.tools.model.edit;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.DeathSchema;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.config.SpriteSchema;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.asset.AssetCopies;
import dev.deadwood.tools.model.asset.AssetException;
import dev.deadwood.tools.model.asset.AssetFolder;
import dev.deadwood.tools.model.asset.FrameNumbers;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.PngFile;
import dev.deadwood.tools.model.asset.Sheet;
import dev.deadwood.tools.model.asset.Sprite;
import dev.deadwood.tools.model.disk.FileNames;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Pointer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes a file use a picture that a designer has dropped on it. */
public final class PictureEdits {
    private static final Pointer LOOK = Pointer.of("look");
    private static final String FOLDER = "art";

    private PictureEdits() {}

    /** Whether a picture can be dropped on a file of this kind. */
    public static boolean accepts(FileFormat kind) {
        return List.of(FileFormat.CREATURE, FileFormat.ITEM, FileFormat.DEATH, FileFormat.SETTINGS)
                .contains(kind);
    }

    /**
     * The project with the creature or item at {@code path} drawn by a picture. A death config or the settings get an effect that is
     * named after the picture. A picture from outside is copied into the project's {@code folder} at once, and stays if the edit is undone.
     *
     * @throws EditRefusedException if the picture cannot be used, in which case nothing has been copied
     */
    public static SourceProject use(SourceProject project, Path folder, String path, Path dropped) {
        SourceFile file = project.file(path)
                .filter(found -> found.source() != null && accepts(found.kind()))
                .orElseThrow(() -> new EditRefusedException(say("{0} cannot take a picture.", path)));
        String name = FileNames.nameOf(dropped);
        try {
            byte[] bytes = AssetFolder.bytesOf(dropped, name);
            Sheet sheet = Sheet.guess(PngFile.decode(bytes, name), name);
            String picture = AssetCopies.pathWithin(folder, dropped)
                    .orElseGet(() -> AssetCopies.choosePath(
                            FOLDER, dropped, free -> AssetCopies.isFreeFor(folder, free, bytes)));
            SourceProject edited = edit(project, folder, file, picture, sheet);
            Path copy = ProjectFolder.resolve(folder, picture);
            if (!Files.exists(copy)) {
                AtomicFile.write(copy, bytes);
            }
            return edited;
        } catch (AssetException unusable) {
            throw new EditRefusedException(say("{0} {1}", unusable.reason(), unusable.hint()));
        } catch (IOException failure) {
            throw new EditRefusedException(say("{0} was not saved: {1}.", name, AtomicFile.reason(failure)));
        }
    }

    private static SourceProject edit(
            SourceProject project, Path folder, SourceFile file, String picture, Sheet sheet) {
        if (file.kind().equals(FileFormat.CREATURE)) {
            Inheritance line = Inheritance.of(file.name(), project.library(), new Problems());
            return Documents.change(
                    project,
                    file.path(),
                    json -> LOOK.update(json, look -> forCreature(look, line, folder, picture, sheet)));
        }
        if (file.kind().equals(FileFormat.ITEM)) {
            return Documents.change(
                    project, file.path(), json -> LOOK.update(json, look -> forObject(look, folder, picture, sheet)));
        }
        String effect = picture.substring(picture.lastIndexOf('/') + 1).replaceFirst("\\.[^.]*$", "");
        SourceProject edited = Documents.change(
                project,
                FileFormat.SETTINGS.suffix(),
                json -> Pointer.of(SpriteSchema.EFFECTS.name(), effect)
                        .update(json, old -> forObject(old, folder, picture, sheet)));
        String list = DeathSchema.SPAWN_FX.name();
        if (!file.kind().equals(FileFormat.DEATH)
                || file.json().objects(list).stream()
                        .anyMatch(entry -> entry.text("asset").equals(effect))) {
            return edited;
        }
        return Documents.change(
                edited, file.path(), json -> Pointer.of(list).append(json, Json.Obj.EMPTY.with("asset", effect)));
    }

    /** An item's look, or an effect. A repainted sheet keeps the frames that were set for the old one. */
    private static Json.Obj forObject(Json.Obj owner, Path folder, String picture, Sheet sheet) {
        return isSameSize(folder, SpriteSchema.PICTURE.text(owner), sheet.picture())
                ? owner.with(SpriteSchema.PICTURE.name(), picture)
                : withSheet(owner, picture, sheet);
    }

    private static Json.Obj withSheet(Json.Obj owner, String picture, Sheet sheet) {
        Json.Obj whole = owner.with(SpriteSchema.PICTURE.name(), picture)
                .without(SpriteSchema.FRAME_WIDTH.name())
                .without(SpriteSchema.FRAME_HEIGHT.name())
                .without(SpriteSchema.FRAMES.name());
        return sheet.count() == 1 ? whole : withFrameSize(whole, sheet);
    }

    private static Json.Obj withFrameSize(Json.Obj owner, Sheet sheet) {
        return owner.with(SpriteSchema.FRAME_WIDTH.name(), sheet.frameWidth())
                .with(SpriteSchema.FRAME_HEIGHT.name(), sheet.frameHeight());
    }

    private static Json.Obj forCreature(Json.Obj look, Inheritance line, Path folder, String picture, Sheet sheet) {
        if (isSameSize(folder, line.field(SpriteSchema.PICTURE, "look").text(), sheet.picture())) {
            // A repainted sheet keeps the frames that were set for the old one.
            return look.with(SpriteSchema.PICTURE.name(), picture);
        }
        Json.Obj changed = withSheet(look, picture, sheet);
        Json.Obj animations = animationsByRow(sheet);
        String table = SpriteSchema.ANIMATIONS.name();
        // What a parent says about its own sheet must be overridden, not just left out.
        for (Cursor parent : line.parents().map(Inheritance::files).orElse(List.of())) {
            Cursor inherited = parent.at("look");
            if (SpriteSchema.FRAME_WIDTH.in(inherited).isPresent()
                    || SpriteSchema.FRAME_HEIGHT.in(inherited).isPresent()) {
                changed = withFrameSize(changed, sheet);
            }
            for (Cursor animation : inherited.at(table).members()) {
                for (Cursor frames : animation.members()) {
                    Pointer own = Pointer.of(animation.key(), frames.key());
                    if (!frames.text().isEmpty() && own.get(animations) == null) {
                        animations = own.set(animations, Json.of(""));
                    }
                }
            }
        }
        return changed.with(table, animations.members().isEmpty() ? null : animations);
    }

    /** A start for the designer to correct: the rows are taken as idle, walk, attack and death. */
    private static Json.Obj animationsByRow(Sheet sheet) {
        Json.Obj animations = Json.Obj.EMPTY;
        for (int row = 0; sheet.count() > 1 && row < Math.min(sheet.rows(), Sprite.STANDARD.size()); row++) {
            int first = row * sheet.columns();
            int last = sheet.lastFilled(first, first + Math.min(sheet.columns(), FrameNumbers.MOST) - 1);
            animations = animations.with(
                    Sprite.STANDARD.get(row),
                    Json.Obj.EMPTY.with(SpriteSchema.FRAMES.name(), FrameNumbers.range(first, last)));
        }
        return animations;
    }

    private static boolean isSameSize(Path folder, String oldPath, Picture picture) {
        try {
            Picture old = new AssetFolder(folder).picture(oldPath);
            return old.width() == picture.width() && old.height() == picture.height();
        } catch (AssetException noOldPicture) {
            return false;
        }
    }
}
