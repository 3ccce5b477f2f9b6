package dev.deadwood.core.node;

import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;

/** The categories and argument shapes that several built-in nodes share. */
final class Common {
    static final String FLOW = "Flow";
    static final String CHOICE = "Choice";
    static final String STATES = "States and goals";
    static final String DECORATORS = "Decorators";
    static final String BASICS = "Basics";

    static final Shape.Value SECONDS = Shape.computed(Type.NUMBER).atLeast(0).in("s");
    static final Shape.Value COUNT = Shape.computed(Type.NUMBER).whole().atLeast(1);

    private Common() {}
}
