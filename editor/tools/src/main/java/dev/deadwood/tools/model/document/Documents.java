package dev.deadwood.tools.model.document;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.format.json.JsonFileParser;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Applies changes of JSON to a project's files. */
public final class Documents {
    private Documents() {}

    /** The project with one file changed; the same project if that changes nothing. */
    public static SourceProject change(SourceProject project, String path, UnaryOperator<Json.Obj> change) {
        if (BuiltInTrees.nameAt(path).isPresent()) {
            throw new EditRefusedException(say("This tree is built in. Copy it to the project to change it."));
        }
        SourceFile file = project.file(path)
                .filter(found -> found.source() != null)
                .orElseThrow(() -> new EditRefusedException(say("{0} cannot be changed until it can be read.", path)));
        Json.Obj changed = change.apply(file.json());
        if (nesting(changed) > JsonFileParser.MAX_NESTING) {
            throw new EditRefusedException(say("That would nest the tree too deeply to be read again."));
        }
        return changed.equals(file.json()) ? project : project.with(SourceFile.of(path, file.kind(), changed));
    }

    /** {@code base}, or it with the lowest number after it that makes it free. */
    public static String unique(String base, Predicate<String> taken) {
        return Stream.iterate(1, n -> n + 1)
                .map(n -> n == 1 ? base : base + n)
                .filter(taken.negate())
                .findFirst()
                .orElseThrow();
    }

    private static int nesting(Json json) {
        if (!(json instanceof Json.Obj || json instanceof Json.Arr)) {
            return 0;
        }
        int deepest = 0;
        for (Json inner : json instanceof Json.Obj object ? object.members().values() : ((Json.Arr) json).items()) {
            deepest = Math.max(deepest, nesting(inner));
        }
        return deepest + 1;
    }
}
