package dev.deadwood.tools.exchange.foreign;

import dev.deadwood.core.internal.compile.node.ChangeStatus;
import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.internal.compile.node.Parallel;
import dev.deadwood.core.internal.compile.node.Reactive;
import dev.deadwood.core.internal.compile.node.Repeat;
import dev.deadwood.core.internal.compile.node.SetKey;
import dev.deadwood.core.internal.compile.node.Switch;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import java.util.List;

/** Says with our nodes what several other tools have one node for. */
public final class Idioms {
    /** Other tools loop within a tick for as long as the child ends at once, and hang if it always does. */
    private static final int ROUNDS_OF_ENDLESS_LOOP = 100;

    private Idioms() {}

    /** A body, and the nodes that must all succeed for it to be chosen. */
    public record Branch(List<ForeignNode> tests, ForeignNode body) {}

    /** Lets a loop of at most so many rounds, which may be infinite, start each as soon as the last has ended. */
    public static ForeignNode loopingAtOnce(ForeignNode loop, double mostRounds) {
        double perTick = Double.isInfinite(mostRounds)
                ? ROUNDS_OF_ENDLESS_LOOP
                : Math.min(mostRounds, Repeat.MOST_ROUNDS_PER_TICK);
        if (perTick > 1) {
            loop.with(Repeat.ROUNDS_PER_TICK.name(), Json.of(perTick));
        }
        return loop;
    }

    public static ForeignNode whateverItsResult(ForeignNode node) {
        return node.helper("either", ChangeStatus.FORCE_SUCCESS, node);
    }

    /** Makes a node run its children side by side, until one succeeds or all have failed. */
    public static ForeignNode race(ForeignNode node) {
        return node.become(Parallel.TYPE)
                .with("successes", Json.of(1))
                .with("failures", Json.of(Math.max(1, node.children.size())));
    }

    /** Makes a node write a value, which may be an expression, to a key. */
    public static ForeignNode set(ForeignNode node, String key, Type type, Json value) {
        return node.become(SetKey.TYPE)
                .with("key", Json.of(key))
                .with("value", value)
                .writing(key, type);
    }

    /**
     * Makes a node run the first branch whose tests pass, and end as that does. Unlike a selector, it tries no other when the body fails.
     *
     * @param isReactive whether it chooses again in every tick
     */
    public static ForeignNode firstThatPasses(
            ForeignTree tree, ForeignNode node, List<Branch> branches, boolean isReactive) {
        String key = tree.newKey("branch");
        ForeignNode choose = node.helper("choose", InOrder.SELECTOR);
        ForeignNode run = node.helper("run", Switch.TYPE).with("value", Json.of("=" + key));
        if (isReactive) {
            run.with("reactive", Json.of(true));
        }
        for (Branch branch : branches) {
            Json number = Json.of(run.children.size() + 1);
            ForeignNode body = branch.body();
            ForeignNode pick = set(body.helper("pick", SetKey.TYPE), key, Type.NUMBER, number);
            if (branch.tests().isEmpty()) {
                choose.children.add(pick);
            } else {
                ForeignNode test = body.helper("test", InOrder.SEQUENCE);
                test.children.addAll(branch.tests());
                test.children.add(pick);
                choose.children.add(test);
            }
            run.children.add(body.helper("case", Switch.CASE, body).with("is", number));
        }
        if (node.label.isEmpty()) {
            node.label = node.type;
        }
        return node.become(isReactive ? Reactive.SEQUENCE : InOrder.SEQUENCE, List.of(choose, run));
    }
}
