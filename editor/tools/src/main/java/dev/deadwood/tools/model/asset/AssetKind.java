package dev.deadwood.tools.model.asset;

import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that a project uses beside its JSON. */
public enum AssetKind {
    PICTURE(".png", ArgumentRole.PICTURE),
    SOUND(".wav", ArgumentRole.SOUND);

    private final String ending;
    private final ArgumentRole role;

    AssetKind(String ending, ArgumentRole role) {
        this.ending = ending;
        this.role = role;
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
        if (file.kind().equals(FileFormat.TREE)) {
            return field.parent().last().equals("args")
                    ? ofArgument(field.parent().parent().object(file.json()), field.last())
                    : Optional.empty();
        }
        String owner = field.steps().get(0);
        if (file.kind().equals(FileFormat.CREATURE) && owner.equals("sounds")) {
            return Optional.of(SOUND);
        }
        return switch (owner + "." + field.last()) {
            case "look.picture", "effects.picture", "scenery.picture", "spawnFx.asset" -> Optional.of(PICTURE);
            case "playSound.asset" -> Optional.of(SOUND);
            default -> Optional.empty();
        };
    }

    private static Optional<AssetKind> ofArgument(Json.Obj node, String argument) {
        return Vocabularies.BUILT_IN
                .node(node.text("type"))
                .flatMap(type -> Stream.of(values())
                        .filter(kind -> type.hasRole(argument, kind.role))
                        .findFirst());
    }
}
