package dev.deadwood.world.game;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.problem.Problem;
import java.util.List;
import java.util.Map;

/** Finds the game's properties and functions for which the preview has no value. */
final class BlankValues {
    private BlankValues() {}

    /** A warning at the declaration of each that has no stand-in, is not {@code bound}, and is not played by anything of its name. */
    static List<Problem> warnings(SourceProject project, GameLinker<?> bound) {
        if (project.files(FileFormat.CREATURE).isEmpty()) {
            // The preview runs only creatures, so it never reads them.
            return List.of();
        }
        Vocabulary vocabulary = project.library().vocabulary();
        Problems problems = new Problems();
        Declarations.of(project, "properties", problems).forEach((name, at) -> {
            FunctionType type = vocabulary.properties().get(name);
            if (type != null
                    && lacksValue(type, at, Vocabularies.BUILT_IN.properties())
                    && bound.property(type.callee()).isEmpty()) {
                checkProperty(type, at.at("name"), vocabulary.projectNames());
            }
        });
        Declarations.of(project, "functions", problems).forEach((name, at) -> {
            FunctionType type = vocabulary.functions().get(name);
            if (type != null
                    && lacksValue(type, at, Vocabularies.BUILT_IN.functions())
                    && bound.function(type.callee()).isEmpty()) {
                at.at("name")
                        .warning(
                                say(
                                        "The function `{0}` has no stand-in, so it gives a blank value in the preview.",
                                        name),
                                say("Give it an expression as its `standIn`."));
            }
        });
        return problems.list();
    }

    private static boolean lacksValue(FunctionType type, Cursor declaration, Map<String, FunctionType> builtIn) {
        return !type.isBuiltIn()
                && declaration.at("standIn").text().isBlank()
                && PreviewBindings.builtInLike(type, builtIn).isEmpty();
    }

    private static void checkProperty(FunctionType type, Cursor at, ProjectNames names) {
        FunctionType own = StandInExpressions.ownValue(type, names).orElse(null);
        if (own == null) {
            at.warning(
                    say(
                            "The property `{0}` has no stand-in, so it reads as blank in the preview.",
                            new UnknownName(type.name())),
                    say(
                            "Give a creature an attribute or a variable of that name, or give the property an expression as its `standIn`."));
        } else if (!own.result().equals(type.result())) {
            at.warning(
                    say(
                            "The property `{0}` is {1}, but the creatures' `{0}` is {2}, so it reads as blank in the preview.",
                            type.name(), Literals.describe(type.result()), Literals.describe(own.result())),
                    say("Give both the same type, or give the property an expression as its `standIn`."));
        }
    }
}
