package dev.deadwood.core.project;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.declaration.DeclarationReader;
import dev.deadwood.core.declaration.Vocabulary;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.Functions;
import dev.deadwood.core.expression.Routine;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.node.BuiltInNodes;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.schema.Literals;
import dev.deadwood.core.space.SpaceVocabulary;
import dev.deadwood.core.value.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts together the vocabulary of a project. */
public final class Vocabularies {
    /** What every project can use. */
    public static final Vocabulary BUILT_IN =
            SpaceVocabulary.addTo(Vocabulary.EMPTY.withNodes(BuiltInNodes.ALL).withFunctions(Functions.ALL));

    private Vocabularies() {}

    static Vocabulary of(Project project, Problems problems) {
        List<Routine> attributes = project.files(FileKind.CREATURE).stream()
                .flatMap(file -> file.json().object("attributes").members().keySet().stream())
                .filter(name -> !Creature.OWN_PROPERTIES.contains(name))
                .distinct()
                .sorted()
                .map(SpaceVocabulary::attribute)
                .toList();
        List<Cursor> declarations = project.files(FileKind.NODES).stream()
                .flatMap(file -> file.open(problems).stream())
                .toList();
        return DeclarationReader.read(declarations, BUILT_IN.withProperties(attributes))
                .withConstants(constants(project, problems));
    }

    private static Map<String, Expression> constants(Project project, Problems problems) {
        Map<String, Expression> constants = new HashMap<>();
        for (ProjectFile settings : project.files(FileKind.SETTINGS)) {
            for (Cursor at : settings.open(problems)
                    .map(file -> file.at("constants").members())
                    .orElse(List.of())) {
                DeclarationReader.checkName(at, at.key());
                Values.typeOf(at.value())
                        .flatMap(type -> Values.read(at.value(), type).map(value -> Expression.constant(type, value)))
                        .ifPresentOrElse(
                                constant -> constants.put(at.key(), constant),
                                () -> Literals.mismatch(
                                        at,
                                        say("a number, text, true, false or a list of one of them"),
                                        say("For example: {0}", 1)));
            }
        }
        return constants;
    }
}
