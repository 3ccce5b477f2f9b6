package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.ChangeStatus;
import dev.deadwood.core.internal.compile.node.Delay;
import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.internal.compile.node.Limit;
import dev.deadwood.core.internal.compile.node.Reactive;
import dev.deadwood.core.internal.compile.node.Repeat;
import dev.deadwood.core.internal.compile.node.Timeout;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.Idioms;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says BehaviorTree.CPP's decorators with ours. */
final class DecoratorNodes {
    /** Stands for "no limit" where a key gives a count or a time. */
    private static final String ENDLESS = "1e9";

    private final Replacement make;
    private final Children children;
    private final ForeignNode original;
    private final Skip skip;

    /** Whether a node above this one tests something between two rounds of a loop. */
    private final boolean isInterruptible;

    DecoratorNodes(Replacement make, Children children, Skip skip, boolean isInterruptible) {
        this.isInterruptible = isInterruptible;
        this.make = make;
        this.children = children;
        this.skip = skip;
        original = make.original;
    }

    ForeignNode translate() throws Untranslatable {
        children.require(1, 1);
        return switch (original.type) {
            case "Inverter" -> make.node(ChangeStatus.INVERT, children.next(skip.inverted()));
            case "ForceSuccess" ->
                children.skippedWithAll(1, true, skip, child -> make.node(ChangeStatus.FORCE_SUCCESS, child));
            case "ForceFailure" ->
                children.skippedWithAll(1, false, skip, child -> make.node(ChangeStatus.FORCE_FAILURE, child));
            case "KeepRunningUntilFailure" -> make.node(Repeat.REPEAT, children.next(Skip.SUCCESS));
            case "Repeat" -> loop(Repeat.REPEAT, "num_cycles", true);
            case "RetryUntilSuccessful", "RetryUntilSuccesful" -> loop(Repeat.RETRY, "num_attempts", false);
            case "Timeout" -> timeout();
            case "Delay" ->
                make.node(Delay.TYPE, "seconds", LeafNodes.seconds(make, "delay_msec"), children.next(skip));
            case "RunOnce" -> runOnce();
            case "Precondition" -> precondition("else", false);
            case "SkipUnlessUpdated", "WaitValueUpdate" -> whenUpdated();
            case "LoopInt", "LoopDouble", "LoopBool", "LoopString" -> loopOverQueue();
            default -> precondition("return_on_mismatch", true);
        };
    }

    /** {@code goesOnAfter} is the child's result that starts another round, and the loop's own when there is none. -1 rounds is endless. */
    private ForeignNode loop(NodeType type, String port, boolean goesOnAfter) throws Untranslatable {
        Script given = NodeScripts.port(original, port);
        if (given.form() == Script.Form.NAME) {
            String key = make.scripts.translate(given, Type.NUMBER).text();
            Json times = Json.of("=" + key + " == -1 ? " + ENDLESS + " : " + key);
            Replacement.Test hasRounds =
                    new Replacement.Test(key + " > 0 || " + key + " == -1", key + " <= 0 && " + key + " != -1");
            return make.onlyIf(hasRounds, false, Skip.as(goesOnAfter), rounds(type, times, goesOnAfter));
        }
        long count = NodeScripts.whole(given, port);
        if (count > 0 || count == -1) {
            return rounds(type, count > 0 ? Json.of((double) count) : null, goesOnAfter);
        }
        return make.node(
                goesOnAfter ? InOrder.SELECTOR : InOrder.SEQUENCE, make.result(goesOnAfter), children.next(skip));
    }

    private ForeignNode rounds(NodeType type, @Nullable Json times, boolean goesOnAfter) {
        return children.skippedWithAll(1, !goesOnAfter, skip, child -> {
            ForeignNode node = make.node(type, child);
            if (times != null) {
                node.arguments.put("times", times);
            }
            return paced(
                    node, times instanceof Json.Num count ? count.value().doubleValue() : Double.POSITIVE_INFINITY);
        });
    }

    /** The library starts the next round at once, but first ticks the nodes above the loop again. Here that takes a tick. */
    private ForeignNode paced(ForeignNode loop, double mostRounds) {
        if (!isInterruptible) {
            return Idioms.loopingAtOnce(loop, mostRounds);
        }
        if (mostRounds > 1) {
            make.differsInTiming(Dialect.ROUNDS);
        }
        return loop;
    }

    /** A time of 0 is no limit. */
    private ForeignNode timeout() throws Untranslatable {
        Json seconds = LeafNodes.seconds(make, "msec");
        if (seconds.equals(Json.of(0))) {
            return make.node(InOrder.SEQUENCE, children.next(skip));
        }
        Json limit = Literals.expression(seconds)
                .<Json>map(code -> Json.of("=" + code + " > 0 ? " + code + " : " + ENDLESS))
                .orElse(seconds);
        return make.node(Timeout.TYPE, "seconds", limit, children.next(skip));
    }

    private ForeignNode runOnce() throws Untranslatable {
        Script given = original.ports.containsKey("then_skip")
                ? NodeScripts.port(original, "then_skip")
                : Script.of(Script.Form.BOOL, "true");
        String thenSkip = make.scripts.translate(given, Type.BOOL).text();
        if (thenSkip.equals("true") && skip.flags().isEmpty() && alwaysSucceedsAtOnce(children.original(0))) {
            ForeignNode once = make.node(Limit.ONCE, children.next(skip));
            return skip.succeeds() ? make.node(ChangeStatus.FORCE_SUCCESS, once) : once;
        }
        String done = make.keys.add("done", Type.BOOL);
        List<ForeignNode> onSuccess = new ArrayList<>(List.of(make.set(done, true)));
        List<ForeignNode> onFailure = List.of(make.set(done, true));
        if (thenSkip.equals("true")) {
            ForeignNode first = Conditions.after(make, children::next, skip, children.maySkip(0), onSuccess, onFailure);
            return make.onlyIf(Replacement.Test.ofKey(done).negated(), false, skip, first);
        }
        String succeeded = make.keys.add("succeeded", Type.BOOL);
        onSuccess.add(make.set(succeeded, true));
        ForeignNode first = Conditions.after(make, children::next, skip, children.maySkip(0), onSuccess, onFailure);
        ForeignNode later = thenSkip.equals("false")
                ? make.check(succeeded)
                : make.choose(thenSkip, make.skipped(skip), make.check(succeeded), false);
        return make.choose(done, later, first, false);
    }

    private static boolean alwaysSucceedsAtOnce(ForeignNode node) {
        return node.type.matches("Script|SetBlackboard")
                && NodeScripts.PRECONDITIONS.stream().noneMatch(name -> NodeScripts.has(node, name));
    }

    private ForeignNode precondition(String port, boolean isReactive) throws Untranslatable {
        Replacement.Test test = make.test(NodeScripts.code(original));
        String otherwise = NodeScripts.literal(original, port, "FAILURE");
        if (otherwise.equals("RUNNING")) {
            return make.node(
                    isReactive ? Reactive.SEQUENCE : InOrder.SEQUENCE, make.until(test.passes()), children.next(skip));
        }
        return make.onlyIf(test, isReactive, outcome(port, otherwise), children.next(skip));
    }

    private Skip outcome(String port, String status) throws Untranslatable {
        return switch (status) {
            case "SUCCESS" -> Skip.SUCCESS;
            case "FAILURE" -> Skip.FAILURE;
            case "SKIPPED" -> skip;
            default -> throw Untranslatable.port(port);
        };
    }

    private ForeignNode whenUpdated() throws Untranslatable {
        LeafNodes.Update update = LeafNodes.update(make);
        ForeignNode run = make.then(update.remember(), children.next(skip));
        if (original.type.equals("WaitValueUpdate")) {
            return make.sequence(make.until(update.test().passes()), run);
        }
        return make.onlyIf(update.test(), false, skip, run);
    }

    /** Takes one item a tick, and ends in the tick after the last. */
    private ForeignNode loopOverQueue() throws Untranslatable {
        Script given = NodeScripts.port(original, "queue");
        String queue = make.scripts
                .translate(given, new Type.ListOf(NodeScripts.loopItem(original).orElseThrow()))
                .text();
        Skip ifEmpty = outcome("if_empty", NodeScripts.literal(original, "if_empty", "SUCCESS"));
        if (given.form() == Script.Form.NAME) {
            make.differs(say("In Deadwood the queue is a list, which the loop does not empty."));
        }
        if (queue.equals("[]")) {
            return make.choose("false", children.next(Skip.SUCCESS), make.skipped(ifEmpty), false);
        }
        ForeignNode.Given value = original.ports.get("value");
        if (value != null
                && value.isKey()
                && !make.keys
                        .key(value.text())
                        .type()
                        .equals(NodeScripts.loopItem(original).orElseThrow())) {
            throw Untranslatable.port("value");
        }
        String index = make.keys.add("index", Type.NUMBER);
        List<ForeignNode> steps = new ArrayList<>();
        if (value != null && value.isKey()) {
            steps.addAll(make.assign(value.text(), Json.of("=" + queue + "[" + index + "]")));
        }
        steps.add(make.increase(index));
        ForeignNode round = make.selector(
                make.check(index + " >= size(" + queue + ")"), make.then(steps, children.next(Skip.SUCCESS)));
        ForeignNode loop = make.node(Repeat.REPEAT, "times", Json.of("=size(" + queue + ") + 1"), round);
        ForeignNode start = make.set(index, Json.of(0));
        return ifEmpty.equals(Skip.SUCCESS)
                ? make.sequence(start, loop)
                : make.sequence(start, loop, make.skipped(ifEmpty));
    }
}
