package dev.deadwood.tools.exchange.behavior3;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.ChangeStatus;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.internal.compile.node.Limit;
import dev.deadwood.core.internal.compile.node.Reactive;
import dev.deadwood.core.internal.compile.node.Repeat;
import dev.deadwood.core.internal.compile.node.SetKey;
import dev.deadwood.core.internal.compile.node.Timeout;
import dev.deadwood.core.internal.compile.node.Wait;
import dev.deadwood.core.internal.compile.node.WaitUntil;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.Counterpart;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.Idioms;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the nodes of behavior3's libraries mean. Where the JavaScript and the Go library differ, the manual says which is followed. */
final class StandardNodes {
    private static final String MAX_LOOP = "maxLoop";
    private static final String MAX_TIME = "maxTime";
    private static final String MILLISECONDS = "milliseconds";

    static final Map<String, Counterpart> COUNTERPARTS = Stream.of(
                    Counterpart.of("Sequence", Reactive.SEQUENCE),
                    Counterpart.of("Priority", Reactive.SELECTOR),
                    Counterpart.of("MemSequence", InOrder.SEQUENCE),
                    Counterpart.of("MemPriority", InOrder.SELECTOR),
                    Counterpart.of("Inverter", ChangeStatus.INVERT),
                    Counterpart.of("Succeeder", Check.SUCCEED),
                    Counterpart.of("Failer", Check.FAIL),
                    Counterpart.of("Runner", WaitUntil.IDLE),
                    Counterpart.of("Error", Check.FAIL),
                    Counterpart.of("Wait", Wait.TYPE).taking(MILLISECONDS, "seconds", Counterpart.Unit.MILLISECONDS),
                    Counterpart.of("MaxTime", Timeout.TYPE).taking(MAX_TIME, "seconds", Counterpart.Unit.MILLISECONDS),
                    counted("Limiter", Limit.LIMIT),
                    counted("Repeater", Repeat.REPEAT),
                    counted("RepeatUntilFailure", Repeat.REPEAT),
                    counted("RepeatUntilSuccess", Repeat.RETRY))
            .collect(Collectors.toMap(Counterpart::name, each -> each));

    private StandardNodes() {}

    private static Counterpart counted(String name, NodeType type) {
        return Counterpart.of(name, type).taking(MAX_LOOP, "times", Counterpart.Unit.COUNT);
    }

    /** Changes a node that has its counterpart and its children, so that it gives the library's results. */
    static void adapt(ForeignTree tree, ForeignNode node, Problems notes) {
        boolean isDecorator = requireNonNull(node.counterpart).type().kind() == NodeKind.DECORATOR;
        if (node.type.equals("Error") || (isDecorator && node.children.isEmpty())) {
            error(node, notes);
            return;
        }
        switch (node.type) {
            case "Priority", "MemPriority" -> {
                if (node.children.isEmpty()) {
                    node.children.add(node.helper("empty", Check.FAIL));
                }
            }
            case "Wait" -> endAfter(node, MILLISECONDS);
            case "MaxTime" -> endAfter(node, MAX_TIME);
            case "Limiter" -> node.with("onlyFinished", Json.of(true));
            case "RepeatUntilFailure", "RepeatUntilSuccess" -> Idioms.loopingAtOnce(node, takeRounds(node));
            case "Repeater" -> repeater(tree, node);
            default -> {}
        }
    }

    /** It ends only when more than its time has passed, on a clock of whole milliseconds. A time that is no number is left to be reported. */
    private static void endAfter(ForeignNode node, String port) {
        Optional<Double> millis = isAtMostZero(node, port)
                ? Optional.of(0.0)
                : PortValues.number(requireNonNull(node.ports.get(port)).text());
        millis.ifPresent(time -> node.ports.put(
                port, new ForeignNode.Given(Json.of(Math.floor(time) + 1).toString(), false)));
    }

    /** The libraries also give the status ERROR for a decorator with no child. */
    private static void error(ForeignNode node, Problems notes) {
        node.become(Check.FAIL);
        if (node.label.isEmpty()) {
            node.label = node.type;
        }
        node.ports.forEach((port, given) -> node.kept.put(port, given.text()));
        node.ports.clear();
        node.lose(
                notes,
                say("In behavior3 this ends with an error, which no selector goes past."),
                say("There is no error status here, so it fails."));
    }

    /** It goes on after a failure too, and ends as its last round did. */
    private static void repeater(ForeignTree tree, ForeignNode node) {
        double rounds = takeRounds(node);
        if (rounds == 1 || node.children.size() > 1) {
            return;
        }
        ForeignNode child = node.children.get(0);
        if (Double.isInfinite(rounds) || !canFail(child)) {
            node.children.set(0, Idioms.whateverItsResult(child));
            Idioms.loopingAtOnce(node, rounds);
            return;
        }
        String key = tree.newKey("roundSucceeded");
        ForeignNode round = node.helper(
                "round",
                InOrder.SEQUENCE,
                Idioms.set(node.helper("before", SetKey.TYPE), key, Type.BOOL, Json.of(false)),
                child,
                Idioms.set(node.helper("after", SetKey.TYPE), key, Type.BOOL, Json.of(true)));
        ForeignNode loop = node.helper("loop", Repeat.REPEAT, Idioms.whateverItsResult(round))
                .with("times", Json.of(rounds));
        ForeignNode result = node.helper("result", Check.TYPE).with("condition", Json.of("=" + key));
        node.take(MAX_LOOP);
        node.become(InOrder.SEQUENCE, List.of(Idioms.loopingAtOnce(loop, rounds), result));
    }

    private static boolean canFail(ForeignNode node) {
        return switch (node.type) {
            case "Wait", "Succeeder", "Runner" -> false;
            case "Sequence", "MemSequence" -> node.children.stream().anyMatch(StandardNodes::canFail);
            default -> true;
        };
    }

    /** How many rounds a loop has. An endless one loses its port, and a count that is no number is left to be reported. */
    private static double takeRounds(ForeignNode node) {
        if (isAtMostZero(node, MAX_LOOP)) {
            node.take(MAX_LOOP);
            return Double.POSITIVE_INFINITY;
        }
        return Math.ceil(
                PortValues.number(requireNonNull(node.ports.get(MAX_LOOP)).text())
                        .orElse(1.0));
    }

    /** A number that is left out is 0. */
    private static boolean isAtMostZero(ForeignNode node, String port) {
        ForeignNode.Given given = node.ports.get(port);
        return given == null
                || given.isUnset()
                || PortValues.number(given.text()).filter(number -> number <= 0).isPresent();
    }
}
