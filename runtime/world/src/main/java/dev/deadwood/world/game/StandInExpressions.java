package dev.deadwood.world.game;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.verb.LifeVocabulary;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.project.SourceProject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Gives a game's properties and functions their values in the preview. A stand-in is compiled into each expression that uses it, as a
 * formula is. A property that has none becomes the attribute or variable of its name.
 */
final class StandInExpressions {
    /** How many uses of other stand-ins one may come to, counting through those. */
    private static final int MOST_USES = 64;

    private final Vocabulary declared;
    private final IdentityHashMap<FunctionType, StandIn> standIns = new IdentityHashMap<>();
    private final Vocabulary preview;

    /** One that is written, and has no mistake of its own. */
    private record StandIn(FunctionType type, boolean isProperty, Cursor at, List<FunctionType> uses) {}

    StandInExpressions(SourceProject project, GameLinker<?> bound, Problems problems) {
        declared = project.library().vocabulary();
        List<FunctionType> properties = new ArrayList<>();
        Declarations.of(project, "properties", problems).forEach((name, at) -> {
            FunctionType type = declared.properties().get(name);
            if (type != null
                    && !type.isBuiltIn()
                    && bound.property(type.callee()).isEmpty()) {
                ownValue(type, declared.projectNames())
                        .filter(own -> own.result().equals(type.result()))
                        .ifPresent(properties::add);
                read(type, true, at.at("standIn"));
            }
        });
        Declarations.of(project, "functions", problems).forEach((name, at) -> {
            FunctionType type = declared.functions().get(name);
            if (type != null
                    && !type.isBuiltIn()
                    && bound.function(type.callee()).isEmpty()) {
                read(type, false, at.at("standIn"));
            }
        });
        List<FunctionType> functions = new ArrayList<>();
        for (StandIn standIn : standIns.values()) {
            if (canBeExpanded(standIn)) {
                (standIn.isProperty() ? properties : functions).add(expanding(standIn));
            }
        }
        preview = declared.withProperties(properties).withFunctions(functions);
    }

    Vocabulary vocabulary() {
        return preview;
    }

    /** The attribute or variable that a declared property hides, of whatever type. */
    static Optional<FunctionType> ownValue(FunctionType property, ProjectNames names) {
        String name = property.name();
        Type variable = names.variables().get(name);
        if (variable != null) {
            return Optional.of(LifeVocabulary.variable(
                    name, variable, names.variables().headMap(name).size()));
        }
        int attribute = names.attributes().indexOf(name);
        return attribute < 0 ? Optional.empty() : Optional.of(LifeVocabulary.attribute(name, attribute));
    }

    private void read(FunctionType type, boolean isProperty, Cursor at) {
        if (at.text().isBlank()) {
            return;
        }
        StandInScope scope = StandInScope.of(declared, type, isProperty);
        try {
            scope.compile(at.text(), type.result(), type.name());
            standIns.put(type, new StandIn(type, isProperty, at, scope.used));
        } catch (ExpressionException mistake) {
            mistake.reportAt(at);
        }
    }

    /** Reports one that uses itself or is too large. One that only leads to a cycle is endless, and so too large. */
    private boolean canBeExpanded(StandIn first) {
        Deque<FunctionType> open = new ArrayDeque<>(first.uses());
        int uses = 0;
        while (!open.isEmpty() && uses <= MOST_USES) {
            StandIn next = standIns.get(open.remove());
            if (first.equals(next)) {
                first.at()
                        .error(
                                say(
                                        "The stand-in of `{0}` uses `{0}` itself, directly or through others.",
                                        first.type().name()),
                                say("Compute it from other values."));
                return false;
            }
            if (next != null) {
                uses++;
                open.addAll(next.uses());
            }
        }
        if (uses > MOST_USES) {
            first.at()
                    .error(
                            say("This uses other stand-ins more than {0} times, counting through them.", MOST_USES),
                            say("Write one of them out in full."));
        }
        return uses <= MOST_USES;
    }

    private FunctionType expanding(StandIn standIn) {
        FunctionType type = standIn.type();
        return new FunctionType(
                type.name(), type.parameters(), type.result(), type.help(), false, use -> expand(standIn, use), null);
    }

    private Op expand(StandIn standIn, FunctionType.Use use) {
        FunctionType type = standIn.type();
        Op value = new StandInScope(preview, type, standIn.isProperty(), use)
                .compile(standIn.at().text(), type.result(), type.name());
        if (!standIn.isProperty() || use.argument(0).kind() == OpKind.SELF) {
            return value;
        }
        // As in a game, each property of none is blank.
        return Ops.choose(Ops.equal(use.argument(0), Ops.blank(Type.ENTITY)), Ops.blank(type.result()), value);
    }
}
