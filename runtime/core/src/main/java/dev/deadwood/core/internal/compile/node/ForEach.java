package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompiledDecorator;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code forEach} node, which runs its child for each item of a list. */
final class ForEach extends CompiledDecorator {
    static final NodeType TYPE = NodeType.named("forEach", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("For each {item} in {list}")
            .firstChildIsInstant()
            .help("Runs its child for each item of a list, all within one tick, so the child must not take time.")
            .argument(Field.required("item", new Shape.Output(Type.ANY), "The key that receives each item in turn."))
            .argument(Field.required("list", Shape.computed(new Type.ListOf(Type.ANY)), "The items."))
            .argument(Field.optional(
                            "stopOn",
                            Shape.oneOf("never", "success", "failure"),
                            "When to stop early. Never: it runs every item and succeeds. Success: at the first success, like a selector. Failure: at the first failure, like a sequence.")
                    .preset("never"))
            .refinedBy((declared, node) -> List.of(
                    declared.get(0),
                    declared.get(1).withShape(Shape.computed(new Type.ListOf(node.keyType("item")))),
                    declared.get(2)))
            .build(ForEach::new);

    private final Slot item;
    private final Evaluator.Ref list;
    private final @Nullable Status stopOn;

    private ForEach(CompilerSite site) {
        super(site);
        item = site.output("item");
        list = site.argument("list").reference();
        String stop = site.constant("stopOn").toString();
        stopOn = stop.equals("never") ? null : Status.of(stop.equals("success"));
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        List<?> items = (List<?>) list.get(run);
        if (run.isWatched() && items.isEmpty()) {
            run.note(this, say("The list is empty"));
        }
        for (int i = 0; i < items.size(); i++) {
            item.set(run, items.get(i));
            Status status = run.tickRound(child, i);
            if (status == stopOn) {
                return status;
            }
        }
        return Status.of(stopOn != Status.SUCCESS);
    }
}
