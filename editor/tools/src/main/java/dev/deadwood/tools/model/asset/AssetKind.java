package dev.deadwood.tools.model.asset;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.tools.model.document.Pointer;
import java.util.Optional;

/** The kinds of file that a project uses beside its JSON. */
public enum AssetKind {
    PICTURE(".png"),
    SOUND(".wav");

    private final String ending;

    AssetKind(String ending) {
        this.ending = ending;
    }

    /** Whether a path has this kind's ending, in any case. */
    public boolean matches(String path) {
        return path.regionMatches(true, path.length() - ending.length(), ending, 0, ending.length());
    }

    /** The kind of file whose path may be written at a place in a file, if any. */
    public static Optional<AssetKind> at(SourceFile file, Pointer field) {
        if (field.steps().size() < 2) {
            return Optional.empty();
        }
        String owner = field.steps().get(0);
        String name = field.last();
        if (file.kind().equals(FileFormat.TREE)) {
            boolean isArgument = field.parent().last().equals("args");
            owner = isArgument ? field.parent().parent().object(file.json()).text("type") : "";
        } else if (file.kind().equals(FileFormat.CREATURE) && owner.equals("sounds")) {
            return Optional.of(SOUND);
        }
        return switch (owner + "." + name) {
            case "look.picture", "effects.picture", "scenery.picture", "spawnFx.asset", "showEffect.asset" ->
                Optional.of(PICTURE);
            case "playSound.asset", "playSound.sound" -> Optional.of(SOUND);
            default -> Optional.empty();
        };
    }
}
