package dev.deadwood.tools.exchange.behavior3lua;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.ChangeStatus;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.internal.compile.node.Limit;
import dev.deadwood.core.internal.compile.node.Parallel;
import dev.deadwood.core.internal.compile.node.Repeat;
import dev.deadwood.core.internal.compile.node.Switch;
import dev.deadwood.core.internal.compile.node.Timeout;
import dev.deadwood.core.internal.compile.node.Wait;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.Counterpart;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.Idioms;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the nodes of behavior3lua and behavior3-ts mean. Their names have changed over time, so some have several. */
final class StandardNodes {
    /** The libraries' nodes for lists, objects and callbacks. */
    private static final Set<String> WITH_NO_COUNTERPART = Set.of(
            "AlwaysRunning",
            "Assert",
            "Concat",
            "Delay",
            "Filter",
            "ForEach",
            "Foreach",
            "GetField",
            "Includes",
            "Index",
            "Listen",
            "Loop",
            "MathNode",
            "Push",
            "RandomIndex",
            "SetField",
            "WaitForEvent",
            "Watchdog");

    private final Problems notes;
    private final VariableNodes variables;

    StandardNodes(Problems notes) {
        this.notes = notes;
        variables = new VariableNodes(notes);
    }

    /** Turns a node, which has its ports and enabled children, into ours. One of the game's own is returned as it is. */
    ForeignNode translate(ForeignTree tree, ForeignNode node, Json.Obj arguments) {
        return switch (node.type) {
            case "Sequence" -> node.become(InOrder.SEQUENCE);
            case "Selector" -> failingIfEmpty(node.become(InOrder.SELECTOR));
            case "Parallel" ->
                node.become(
                        Parallel.TYPE,
                        node.children.stream().map(Idioms::whateverItsResult).toList());
            case "Race" -> Idioms.race(failingIfEmpty(node));
            case "IfElse" -> ifElse(tree, node);
            case "Switch" -> cases(tree, node);
            case "Invert", "Inverter", "Not" -> node.become(ChangeStatus.INVERT);
            case "AlwaysSuccess" -> node.become(node.children.isEmpty() ? Check.SUCCEED : ChangeStatus.FORCE_SUCCESS);
            case "AlwaysFail", "AlwaysFailure" ->
                node.become(node.children.isEmpty() ? Check.FAIL : ChangeStatus.FORCE_FAILURE);
            case "JustSuccess" -> node.become(Check.SUCCEED);
            case "JustFailure" -> node.become(Check.FAIL);
            case "Once" -> once(node);
            case "Repeat" -> repeat(node);
            case "RepeatUntilSuccess", "RetryUntilSuccess" -> counted(node.become(Repeat.RETRY));
            case "RepeatUntilFailure", "RetryUntilFailure" -> untilFailure(node);
            case "Timeout" -> timed(node, Timeout.TYPE);
            case "Wait" -> timed(node, Wait.TYPE);
            case "WaitForCount" -> waitForTicks(node);
            case "Check" -> variables.check(node);
            case "Cmp" -> variables.compare(node);
            case "IsNull" -> variables.testForNil(node, "==");
            case "NotNull" -> variables.testForNil(node, "!=");
            case "Clear" -> variables.clear(node);
            case "Calculate" -> variables.calculate(node);
            case "Let" -> variables.let(node, arguments.get("value"));
            case "Now" -> variables.now(node);
            case "Random" -> variables.random(node);
            case "Log" -> variables.log(node);
            default -> other(node);
        };
    }

    private ForeignNode other(ForeignNode node) {
        if (WITH_NO_COUNTERPART.contains(node.type)) {
            node.lose(
                    notes,
                    say("Deadwood has no node that does what `{0}` does.", node.type),
                    say("The node is declared as the game's own."));
        }
        return node;
    }

    private static ForeignNode failingIfEmpty(ForeignNode node) {
        if (node.children.isEmpty()) {
            node.children.add(node.helper("empty", Check.FAIL));
        }
        return node;
    }

    private ForeignNode ifElse(ForeignTree tree, ForeignNode node) {
        List<ForeignNode> parts = node.children;
        if (parts.size() < 2 || parts.size() > 3) {
            return node.become(InOrder.SELECTOR).drop(notes);
        }
        List<Idioms.Branch> branches = new ArrayList<>(List.of(new Idioms.Branch(List.of(parts.get(0)), parts.get(1))));
        if (parts.size() == 3) {
            branches.add(new Idioms.Branch(List.of(), parts.get(2)));
        }
        return Idioms.firstThatPasses(tree, node, branches, false);
    }

    /** Each case holds a test and a body. */
    private ForeignNode cases(ForeignTree tree, ForeignNode node) {
        if (node.children.isEmpty()) {
            return node.become(Check.FAIL);
        }
        if (!node.children.stream().allMatch(child -> child.type.equals("Case") && child.children.size() == 2)) {
            return node.become(Switch.TYPE).drop(notes);
        }
        List<Idioms.Branch> branches = node.children.stream()
                .map(each -> new Idioms.Branch(List.of(each.children.get(0)), each.children.get(1)))
                .toList();
        return Idioms.firstThatPasses(tree, node, branches, false);
    }

    /** It succeeds the first time that its child ends, and fails from then on. */
    private static ForeignNode once(ForeignNode node) {
        if (node.children.isEmpty()) {
            node.children.add(node.helper("empty", Check.SUCCEED));
        } else {
            node.children.replaceAll(Idioms::whateverItsResult);
        }
        return node.become(Limit.LIMIT).with("times", Json.of(1)).with("onlyFinished", Json.of(true));
    }

    private ForeignNode repeat(ForeignNode node) {
        counted(node.become(Repeat.REPEAT));
        if (node.isDeclared()) {
            return node;
        }
        double most = node.arguments.get("times") instanceof Json.Num times
                ? times.value().doubleValue()
                : Double.POSITIVE_INFINITY;
        return Idioms.loopingAtOnce(node, most);
    }

    /** It succeeds when its child fails, and fails when its rounds are used up. */
    private ForeignNode untilFailure(ForeignNode node) {
        node.children.replaceAll(child -> child.helper("inverted", ChangeStatus.INVERT, child));
        return counted(node.become(Repeat.RETRY));
    }

    private ForeignNode counted(ForeignNode loop) {
        boolean hasCount =
                Stream.of(NestedTreeReader.input(0), "count", "maxLoop").anyMatch(loop.ports::containsKey);
        if (!hasCount) {
            return loop;
        }
        String times = VariableNodes.takeNumber(loop, 0, "count", "maxLoop").orElse(null);
        if (times == null || !isCount(PortValues.number(times).orElse(1.0))) {
            return loop.drop(notes);
        }
        return loop.with("times", VariableNodes.argument(times));
    }

    /** Neither ends in its first tick. A random range lies around the time. */
    private ForeignNode timed(ForeignNode node, NodeType type) {
        node.counterpart = Counterpart.of(node.type, type)
                .differing(say("Times are taken as seconds. In the other tool the game chooses their unit."));
        String time = VariableNodes.takeNumber(node, 0, "time").orElse(null);
        double range = PortValues.number(
                        node.take("random").map(ForeignNode.Given::text).orElse("0"))
                .orElse(-1.0);
        if (time == null || range < 0) {
            return node.drop(notes);
        }
        if (range > 0) {
            return node.with("seconds", Json.of("=%s + uniform(-%s, %2$s)".formatted(time, Json.of(range / 2))));
        }
        boolean isNoTime =
                PortValues.number(time).filter(seconds -> seconds <= 0).isPresent();
        return node.with("seconds", isNoTime ? Json.of(0.001) : VariableNodes.argument(time));
    }

    /** A loop does one round a tick, and this ends so many ticks after its first. */
    private ForeignNode waitForTicks(ForeignNode node) {
        double ticks = node.take("tick")
                .flatMap(given -> PortValues.number(given.text()))
                .orElse(0.0);
        if (!isCount(ticks) || !node.children.isEmpty()) {
            return node.become(Wait.TYPE).drop(notes);
        }
        return node.become(Repeat.REPEAT, List.of(node.helper("tick", Check.SUCCEED)))
                .with("times", Json.of(ticks + 1));
    }

    private static boolean isCount(double number) {
        return number >= 1 && number == Math.rint(number);
    }
}
