package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.ChangeStatus;
import dev.deadwood.core.internal.compile.node.Delay;
import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.internal.compile.node.Parallel;
import dev.deadwood.core.internal.compile.node.Reactive;
import dev.deadwood.core.internal.compile.node.ResumingSequence;
import dev.deadwood.core.internal.compile.node.Switch;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.Counterpart;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import java.util.ArrayList;
import java.util.List;

/** Says BehaviorTree.CPP's control nodes with ours. */
final class ControlNodes {
    private final Replacement make;
    private final Children children;
    private final ForeignNode original;
    private final Skip skip;

    ControlNodes(Replacement make, Children children, Skip skip) {
        this.make = make;
        this.children = children;
        this.skip = skip;
        original = make.original;
    }

    /** {@code isInterruptible}: a node above this one tests something in every tick. */
    ForeignNode translate(boolean isFormat3, boolean isInterruptible) throws Untranslatable {
        children.require(1, Integer.MAX_VALUE);
        return switch (original.type) {
            case "Sequence" -> inTurn(InOrder.SEQUENCE, false);
            case "Fallback", "FallbackStar" -> inTurn(InOrder.SELECTOR, false);
            case "AsyncSequence" -> inTurn(InOrder.SEQUENCE, isInterruptible);
            case "AsyncFallback" -> inTurn(InOrder.SELECTOR, isInterruptible);
            case "ReactiveSequence" -> inTurn(Reactive.SEQUENCE, false);
            case "ReactiveFallback" -> inTurn(Reactive.SELECTOR, false);
            case "SequenceStar" -> resuming(isFormat3 ? "failure" : "either");
            case "SequenceWithMemory" -> resuming("either");
            case "IfThenElse" -> branch(false);
            case "WhileDoElse" -> branch(true);
            case "TryCatch" -> tryCatch();
            case "Parallel" -> parallel();
            case "ParallelAll" -> parallelAll();
            default -> switchOnPort();
        };
    }

    private ForeignNode inTurn(NodeType type, boolean pauses) {
        if (children.count() == 1) {
            return composite(type, List.of(children.next(skip)));
        }
        boolean passed = type.family().flow() == ChildFlow.UNTIL_ONE_FAILS;
        return children.skippedWithAll(
                children.count(), passed, skip, nodes -> composite(type, pauses ? withPauses(nodes, passed) : nodes));
    }

    private ForeignNode composite(NodeType type, List<ForeignNode> nodes) {
        ForeignNode node = make.node(type, nodes);
        node.counterpart = Dialect.usual(type.name()).orElseThrow();
        return node;
    }

    /** An async node lets the nodes above it interrupt between two children. A millisecond is one tick at any rate. */
    private List<ForeignNode> withPauses(List<ForeignNode> nodes, boolean succeeds) {
        List<ForeignNode> all = new ArrayList<>();
        for (ForeignNode node : nodes) {
            if (!all.isEmpty()) {
                all.add(make.node(Delay.TYPE, "seconds", Json.of(0.001), make.result(succeeds)));
            }
            all.add(node);
        }
        return all;
    }

    private ForeignNode resuming(String after) {
        return children.skippedWithAll(
                children.count(),
                true,
                skip,
                nodes -> make.node(
                        ResumingSequence.TYPE, "resumeAfter", Json.of(after), nodes.toArray(ForeignNode[]::new)));
    }

    private ForeignNode branch(boolean isReactive) throws Untranslatable {
        children.require(2, 3);
        NodeType inOrder = isReactive ? Reactive.SEQUENCE : InOrder.SEQUENCE;
        ForeignNode condition = children.next(Skip.FAILURE);
        if (children.count() == 2) {
            return composite(inOrder, List.of(condition, children.next(skip)));
        }
        String passed = make.keys.add("passed", Type.BOOL);
        ForeignNode test = make.selector(make.sequence(condition, make.set(passed, true)), make.set(passed, false));
        return composite(
                inOrder, List.of(test, make.choose(passed, children.next(skip), children.next(skip), isReactive)));
    }

    private ForeignNode tryCatch() throws Untranslatable {
        children.require(2, Integer.MAX_VALUE);
        if (!NodeScripts.literal(original, "catch_on_halt", "false").matches("(?i)false|0")) {
            make.lose("catch_on_halt", new Untranslatable(say("The last child runs only after a failure.")));
        }
        return children.skippedWithAll(
                children.count() - 1,
                true,
                skip,
                tries -> make.selector(
                        make.sequence(tries), make.node(ChangeStatus.FORCE_FAILURE, children.next(Skip.FAILURE))));
    }

    private ForeignNode switchOnPort() throws Untranslatable {
        int cases = Integer.parseInt(original.type.substring("Switch".length()));
        children.require(cases + 1, cases + 1);
        Script variable = NodeScripts.port(original, "variable");
        Type type = make.scripts.typeOf(variable);
        ForeignNode node = make.node(Switch.TYPE, "value", make.scripts.argument(variable, type));
        node.arguments.put("reactive", Json.of(true));
        for (int i = 1; i <= cases; i++) {
            Script value = NodeScripts.port(original, "case_" + i);
            try {
                node.children.add(make.node(Switch.CASE, "is", make.scripts.argument(value, type)));
            } catch (Untranslatable otherType) {
                return switchOnText(variable, cases);
            }
        }
        return withBranches(node);
    }

    /** The library compares texts first, so a case may be one that the variable's type cannot hold. */
    private ForeignNode switchOnText(Script variable, int cases) throws Untranslatable {
        ForeignNode node = make.node(Switch.TYPE, "value", make.scripts.argument(variable, Type.TEXT));
        node.arguments.put("reactive", Json.of(true));
        for (int i = 1; i <= cases; i++) {
            node.children.add(make.node(
                    Switch.CASE, "is", make.scripts.argument(NodeScripts.port(original, "case_" + i), Type.TEXT)));
        }
        make.differs(say("Its cases are compared as text, since they have another type than its variable."));
        return withBranches(node);
    }

    private ForeignNode withBranches(ForeignNode node) {
        node.children.add(make.node(Switch.CASE));
        node.children.forEach(option -> option.children.add(children.next(skip)));
        return node;
    }

    private ForeignNode parallel() throws Untranslatable {
        List<Counterpart.Quantity> ports = requireNonNull(original.counterpart).quantities();
        Json successes = threshold(ports.get(0).port(), -1);
        Json failures = threshold(ports.get(1).port(), 1);
        if (failures.equals(Json.of(0))) {
            throw Untranslatable.port(ports.get(1).port());
        }
        boolean needsAll = successes.equals(Json.of(children.count()));
        reportSkips();
        List<ForeignNode> nodes = new ArrayList<>();
        for (int i = 0; i < children.count(); i++) {
            nodes.add(needsAll || !children.maySkip(i) ? children.next(Skip.SUCCESS) : idleIfSkipped());
        }
        if (successes.equals(Json.of(0))) {
            /* The library counts after each child, so only the first is ticked. */
            nodes.set(0, make.node(ChangeStatus.FORCE_SUCCESS, nodes.get(0)));
            nodes.add(1, make.result(true));
            successes = Json.of(1);
        }
        ForeignNode node = make.node(Parallel.TYPE, nodes);
        if (!needsAll) {
            node.arguments.put("successes", successes);
        }
        if (!failures.equals(Json.of(1))) {
            node.arguments.put("failures", failures);
        }
        return node;
    }

    private void reportSkips() {
        if (children.anyMaySkip()) {
            make.differs(
                    say(
                            "In Deadwood a parallel does not try a skipped child again; the other tool does so in every tick."));
        }
    }

    private ForeignNode idleIfSkipped() {
        String flag = make.keys.add("skipped", Type.BOOL);
        return make.sequence(make.set(flag, false), children.next(Skip.SUCCESS.setting(flag)), make.until("!" + flag));
    }

    /** It waits for all its children, so their failures are counted in a key. */
    private ForeignNode parallelAll() throws Untranslatable {
        Json limit = threshold("max_failures", 1);
        String failures = make.keys.add("failures", Type.NUMBER);
        reportSkips();
        return children.skippedWithAll(
                children.count(),
                true,
                skip,
                nodes -> make.sequence(
                        make.set(failures, Json.of(0)),
                        make.node(
                                Parallel.TYPE,
                                nodes.stream()
                                        .map(node -> make.selector(node, make.increase(failures)))
                                        .toList()),
                        make.check(failures + " < "
                                + Literals.expression(limit)
                                        .map(code -> "(" + code + ")")
                                        .orElse(limit.toString()))));
    }

    /** A negative count is counted back from the number of children, so that -1 is all of them. */
    private Json threshold(String port, int otherwise) throws Untranslatable {
        Script given = original.ports.containsKey(port)
                ? NodeScripts.port(original, port)
                : Script.of(Script.Form.NUMBER, "" + otherwise);
        if (given.form() == Script.Form.NAME) {
            String key = make.scripts.translate(given, Type.NUMBER).text();
            return Json.of("=" + key + " < 0 ? " + key + " + " + (children.count() + 1) + " : " + key);
        }
        long count = NodeScripts.whole(given, port);
        return Json.of((double) (count < 0 ? Math.max(0, children.count() + count + 1) : count));
    }
}
