package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.program.Ops.SELF;
import static dev.deadwood.core.internal.program.Ops.add;
import static dev.deadwood.core.internal.program.Ops.apply;
import static dev.deadwood.core.internal.program.Ops.ceil;
import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.constant;
import static dev.deadwood.core.internal.program.Ops.divide;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.max;
import static dev.deadwood.core.internal.program.Ops.min;
import static dev.deadwood.core.internal.program.Ops.multiply;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.point;
import static dev.deadwood.core.internal.program.Ops.subtract;

import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.Functions;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Ops;
import java.util.List;

/** The function {@code formationSlot}, which gives each member of a squad its place around the leader. */
final class Formations {
    private static final Type.Choice SHAPE = new Type.Choice("formation", List.of("wedge", "line", "column", "circle"));

    static final FunctionType SLOT = FunctionType.changing(
            "formationSlot",
            Type.POINT,
            "This creature's place in a 'wedge', 'line', 'column' or 'circle' around its squad's leader, so many metres from its neighbours.",
            use -> slot(use.argument(0), use.argument(1)),
            FunctionType.parameter("shape", SHAPE),
            FunctionType.parameter("spacing", Type.NUMBER));

    private Formations() {}

    private static Op slot(Op shape, Op spacing) {
        Op leader = SquadVerbs.LEADER_OF.call(SELF);
        Op offset = shape.constant() instanceof String known
                ? offset(known)
                : offset(SHAPE.values().get(0));
        if (shape.constant() == null) {
            for (String name : SHAPE.values().subList(1, SHAPE.values().size())) {
                offset = choose(equal(shape, constant(SHAPE, name)), offset(name), offset);
            }
        }
        Op ahead = Ops.parameter(0);
        Op right = Ops.parameter(1);
        Op facingX = Ops.parameter(3);
        Op facingY = Ops.parameter(4);
        Op turned = apply(
                "ahead and to the right",
                point(
                        subtract(multiply(ahead, facingX), multiply(right, facingY)),
                        add(multiply(ahead, facingY), multiply(right, facingX)),
                        number(0)),
                List.of(offset, SpaceVocabulary.FACING.of(leader)));
        return PointOps.plus(SpaceVocabulary.POSITION.of(leader), PointOps.times(turned, spacing));
    }

    /** In spacings ahead of the leader, and to its right. */
    private static Op offset(String shape) {
        Op index = SquadVerbs.INDEX.call(SELF);
        if (shape.equals("circle")) {
            Op followers = max(number(1), subtract(SquadVerbs.SIZE.call(SELF), number(1)));
            Op radius = multiply(min(index, number(1)), max(number(1), divide(followers, number(2 * Math.PI))));
            return Functions.call(
                    "rotate",
                    point(subtract(number(0), radius), number(0), number(0)),
                    divide(multiply(index, number(360)), followers));
        }
        Op place = Ops.parameter(0);
        Op row = ceil(divide(place, number(2)));
        Op side = choose(equal(multiply(row, number(2)), place), subtract(number(0), row), row);
        Op body = switch (shape) {
            case "line" -> point(number(0), side, number(0));
            case "column" -> point(subtract(number(0), place), number(0), number(0));
            default -> point(subtract(number(0), row), side, number(0));
        };
        return apply("place in a " + shape, body, List.of(index));
    }
}
