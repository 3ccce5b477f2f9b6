package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;

/** The categories and argument shapes that several built-in nodes share. */
final class NodeCategories {
    static final String FLOW = "Flow";
    static final String CHOICE = "Choice";
    static final String STATES = "States and goals";
    static final String DECORATORS = "Decorators";
    static final String BASICS = "Basics";

    static final Shape.Value SECONDS = Shape.computed(Type.NUMBER).atLeast(0).in("s");
    static final Shape.Value COUNT = Shape.computed(Type.NUMBER).whole().atLeast(1);

    private NodeCategories() {}
}
