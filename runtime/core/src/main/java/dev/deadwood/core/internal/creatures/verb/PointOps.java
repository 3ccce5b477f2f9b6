package dev.deadwood.core.internal.creatures.verb;

import dev.deadwood.core.internal.compile.expression.Operators;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;

/** Arithmetic on points, for nodes and functions that are made of ops. */
final class PointOps {
    private PointOps() {}

    static Op plus(Op point, Op offset) {
        return Operators.arithmetic("+", point, offset).orElseThrow();
    }

    static Op times(Op point, Op factor) {
        return Operators.arithmetic("*", point, factor).orElseThrow();
    }

    /** The place of a point or an entity. */
    static Op placeOf(Op value) {
        return value.type() == Type.ENTITY ? SpaceVocabulary.POSITION.of(value) : value;
    }
}
