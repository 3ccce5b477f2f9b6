package dev.deadwood.core.internal.creatures.verb;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Space;
import org.jspecify.annotations.Nullable;

/**
 * The arguments by which a node says what a path may lead through.
 *
 * @param fixed the route, unless either is computed
 */
record RouteArguments(Evaluator.Bool throughDoors, Evaluator.Bool avoidWater, Space.@Nullable Route fixed) {
    static final Field THROUGH_DOORS = Field.optional(
                    "throughDoors",
                    Shape.computed(Type.BOOL),
                    "The path may lead through doors that it cannot open. It stops in front of them.")
            .preset(false);
    static final Field AVOID_WATER = Field.optional("avoidWater", Shape.computed(Type.BOOL), "The path avoids water.")
            .preset(false);

    RouteArguments(CodeSite site) {
        this(site.argument(THROUGH_DOORS.name()), site.argument(AVOID_WATER.name()));
    }

    private RouteArguments(Expression throughDoors, Expression avoidWater) {
        this(
                throughDoors.bool(),
                avoidWater.bool(),
                throughDoors.constant() instanceof Boolean doors && avoidWater.constant() instanceof Boolean water
                        ? Space.Route.of(doors, water)
                        : null);
    }

    Space.Route of(RunState run) {
        return fixed != null ? fixed : Space.Route.of(throughDoors.test(run), avoidWater.test(run));
    }
}
