package dev.deadwood.core.internal.creatures.verb;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Space;

/** The arguments by which a node says what a path may lead through. */
record RouteArguments(Evaluator.Bool throughDoors, Evaluator.Bool avoidWater) {
    static final Field THROUGH_DOORS = Field.optional(
                    "throughDoors",
                    Shape.computed(Type.BOOL),
                    "The path may lead through doors that it cannot open. It stops in front of them.")
            .preset(false);
    static final Field AVOID_WATER = Field.optional("avoidWater", Shape.computed(Type.BOOL), "The path avoids water.")
            .preset(false);

    RouteArguments(CodeSite site) {
        this(
                site.argument(THROUGH_DOORS.name()).bool(),
                site.argument(AVOID_WATER.name()).bool());
    }

    Space.Route of(RunState run) {
        return Space.Route.of(throughDoors.test(run), avoidWater.test(run));
    }
}
