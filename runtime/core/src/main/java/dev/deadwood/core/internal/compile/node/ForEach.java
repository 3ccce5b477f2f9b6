package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.item;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.read;
import static dev.deadwood.core.internal.program.Ops.size;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.NOTHING;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.THIS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.ifNoting;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.increase;
import static dev.deadwood.core.internal.program.Statements.note;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tickRound;
import static dev.deadwood.core.internal.program.Statements.whileLoop;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import java.util.List;

/** The {@code forEach} node, which runs its child for each item of a list. */
final class ForEach {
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
            .traits(NodeTrait.STORES_ARGUMENTS)
            .loweredBy(ForEach::lower);

    private ForEach() {}

    private static Op lower(NodeBuilder node) {
        Object stopOn = node.constant("stopOn");
        Op key = read(node.output("item"));
        Op items = node.local(new Type.ListOf(key.type()));
        Op index = node.local(Type.NUMBER);
        Op status = node.statusLocal();
        Op stop = stopOn.equals("success") ? SUCCESS : FAILURE;
        return block(
                set(items, node.argument("list")),
                ifNoting(ifThen(equal(size(items), number(0)), note(THIS, say("The list is empty")))),
                set(index, number(0)),
                whileLoop(
                        less(index, size(items)),
                        set(key, item(items, index)),
                        set(status, tickRound(child(0), index)),
                        stopOn.equals("never") ? NOTHING : ifThen(equal(status, stop), stop),
                        increase(index, number(1))),
                stopOn.equals("success") ? FAILURE : SUCCESS);
    }
}
