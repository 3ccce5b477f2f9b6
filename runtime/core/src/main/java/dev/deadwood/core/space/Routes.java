package dev.deadwood.core.space;

import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;

/** The arguments by which a node says what a way may lead through. */
record Routes(Code.Bool throughDoors, Code.Bool avoidWater) {
    static final Field THROUGH_DOORS = Field.optional(
                    "throughDoors",
                    Shape.computed(Type.BOOL),
                    "The way may lead to a door that it cannot open, at which it stops.")
            .preset(false);
    static final Field AVOID_WATER = Field.optional(
                    "avoidWater", Shape.computed(Type.BOOL), "The way keeps out of water.")
            .preset(false);

    Routes(NodeSite site) {
        this(
                site.argument(THROUGH_DOORS.name()).bool(),
                site.argument(AVOID_WATER.name()).bool());
    }

    Space.Route of(Run run) {
        return Space.Route.of(throughDoors.test(run), avoidWater.test(run));
    }
}
