package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.tick;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** The {@code goal} node, which gives a branch a priority and controls for {@link Goals}. */
public final class Goal {
    public static final NodeType TYPE = NodeType.named("goal", NodeKind.DECORATOR, NodeCategories.STATES)
            .title("Goal, priority {priority}")
            .icon("flag-outline")
            .onlyUnder("goals")
            .help("One of a creature's goals. While it runs, goals of equal or lower priority cannot use its controls.")
            .argument(Field.required("priority", Shape.NUMBER, "A lower number is a higher priority.")
                    .preset(5))
            .argument(Field.optional(
                            "controls",
                            Shape.fixed(new Type.ListOf(Type.TEXT)),
                            "What it uses exclusively, such as move or look. Goals that share a control cannot run together. Any names will do.")
                    .preset(Json.of(List.of())))
            .loweredBy(node -> tick(child(0)));

    final int index;
    final double priority;
    private final List<?> controls;

    private Goal(NodeBuilder node) {
        index = node.index();
        priority = (Double) node.constant("priority");
        controls = (List<?>) node.constant("controls");
    }

    static List<Goal> childrenOf(NodeBuilder goals) {
        return goals.children(TYPE).stream().map(Goal::new).collect(toList());
    }

    boolean sharesAControlWith(Goal other) {
        return other != this && !Collections.disjoint(controls, other.controls);
    }

    String controlsSharedWith(Goal other) {
        return controls.stream()
                .filter(other.controls::contains)
                .map(Object::toString)
                .collect(Collectors.joining(", "));
    }
}
