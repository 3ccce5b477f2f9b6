package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.node.ChangeStatus;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.Delay;
import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.internal.compile.node.Parallel;
import dev.deadwood.core.internal.compile.node.Reactive;
import dev.deadwood.core.internal.compile.node.Repeat;
import dev.deadwood.core.internal.compile.node.Timeout;
import dev.deadwood.core.internal.compile.node.Wait;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.exchange.foreign.Counterpart;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What BehaviorTree.CPP has built in, and which of that is ours too. */
final class Dialect {
    private static final Message CLOCK =
            say("In Deadwood it follows the game's time; in the other tool, the real time.");

    static final Message ROUNDS =
            say("In Deadwood a loop does one round a tick; in the other tool it repeats within the tick.");

    /** The form of a tree whose file does not say that it has format 4. */
    static final String FORMAT_3 = "3";

    static final String FORMAT_4 = "4";

    /** Stands for a port of the oldest {@code Parallel}, which fails only when success is impossible. */
    static final String ALL_FAILURES = "#failures";

    private static final Counterpart PARALLEL_3 = parallel("success_threshold", "failure_threshold");

    /** The first for each of our types is the one that is written. */
    static final List<Counterpart> COUNTERPARTS = List.of(
            Counterpart.of("Sequence", InOrder.SEQUENCE),
            Counterpart.of("Fallback", InOrder.SELECTOR),
            Counterpart.of("ReactiveSequence", Reactive.SEQUENCE),
            Counterpart.of("ReactiveFallback", Reactive.SELECTOR),
            parallel("success_count", "failure_count"),
            PARALLEL_3,
            parallel("threshold", ALL_FAILURES),
            Counterpart.of("Inverter", ChangeStatus.INVERT),
            Counterpart.of("ForceSuccess", ChangeStatus.FORCE_SUCCESS),
            Counterpart.of("ForceFailure", ChangeStatus.FORCE_FAILURE),
            Counterpart.of("AlwaysSuccess", Check.SUCCEED),
            Counterpart.of("AlwaysFailure", Check.FAIL),
            Counterpart.of("Repeat", Repeat.REPEAT).taking("num_cycles", "times", Counterpart.Unit.OPEN_COUNT),
            Counterpart.of("KeepRunningUntilFailure", Repeat.REPEAT),
            Counterpart.of("RetryUntilSuccessful", Repeat.RETRY)
                    .taking("num_attempts", "times", Counterpart.Unit.OPEN_COUNT),
            Counterpart.of("RetryUntilSuccesful", Repeat.RETRY)
                    .taking("num_attempts", "times", Counterpart.Unit.OPEN_COUNT),
            Counterpart.of("Timeout", Timeout.TYPE)
                    .taking("msec", "seconds", Counterpart.Unit.MILLISECONDS)
                    .differing(CLOCK),
            Counterpart.of("Delay", Delay.TYPE)
                    .taking("delay_msec", "seconds", Counterpart.Unit.MILLISECONDS)
                    .differing(CLOCK),
            Counterpart.of("Sleep", Wait.TYPE)
                    .taking("msec", "seconds", Counterpart.Unit.MILLISECONDS)
                    .differing(CLOCK));

    /** The elements that name a node by its {@code ID}, and the kind of each. */
    static final Map<String, NodeKind> TAGS = Map.of(
            "Action",
            NodeKind.TASK,
            "Condition",
            NodeKind.CONDITION,
            "Decorator",
            NodeKind.DECORATOR,
            "Control",
            NodeKind.COMPOSITE);

    static final Set<String> SUBTREES = Set.of("SubTree", "SubTreePlus");
    static final Set<String> SHARING = Set.of("_autoremap", "__autoremap", "__shared_blackboard");
    static final String NOTE = "_description";

    private static final Map<NodeKind, Pattern> OTHERS = Map.of(
            NodeKind.COMPOSITE,
                    Pattern.compile(
                            "Async(Sequence|Fallback)|Sequence(Star|WithMemory)|FallbackStar|ParallelAll|IfThenElse|WhileDoElse|TryCatch|Switch[2-6]"),
            NodeKind.DECORATOR,
                    Pattern.compile(
                            "RunOnce|Precondition|Loop(Int|Bool|Double|String)|SkipUnlessUpdated|WaitValueUpdate|BlackboardCheck(Int|Double|String|Bool)"),
            NodeKind.ACTION, Pattern.compile("Script|(Set|Unset)Blackboard"),
            NodeKind.CONDITION, Pattern.compile("ScriptCondition|WasEntryUpdated"));

    private Dialect() {}

    private static Counterpart parallel(String successes, String failures) {
        return Counterpart.of("Parallel", Parallel.TYPE)
                .taking(successes, "successes", Counterpart.Unit.OPEN_COUNT)
                .taking(failures, "failures", Counterpart.Unit.COUNT);
    }

    /** The kind of a built-in node, other than a subtree. */
    static Optional<NodeKind> kindOf(String name) {
        return OTHERS.entrySet().stream()
                .filter(each -> each.getValue().matcher(name).matches())
                .map(Map.Entry::getKey)
                .findFirst()
                .or(() -> COUNTERPARTS.stream()
                        .filter(each -> each.name().equals(name))
                        .map(each -> each.type().kind())
                        .findFirst());
    }

    /** Such a node needs no model, and may not be given one. */
    static boolean isBuiltIn(String name) {
        return SUBTREES.contains(name) || kindOf(name).isPresent();
    }

    /** Whether a tree came from BehaviorTree.CPP. {@code kept} is what the import kept of it. */
    static boolean isImported(Map<String, String> kept) {
        return isFormat3(kept) || FORMAT_4.equals(kept.get(ImportedAttributes.FORM));
    }

    static boolean isFormat3(Map<String, String> kept) {
        return FORMAT_3.equals(kept.get(ImportedAttributes.FORM));
    }

    static Optional<Counterpart> usual(String type) {
        return COUNTERPARTS.stream()
                .filter(each -> each.type().name().equals(type))
                .findFirst();
    }

    /** Format 3 has other names for the ports of {@code Parallel}. */
    static Optional<Counterpart> usual(String type, boolean isFormat3) {
        return isFormat3 && type.equals(Parallel.TYPE.name()) ? Optional.of(PARALLEL_3) : usual(type);
    }

    static boolean sharesKeys(Map<String, String> attributes) {
        return SHARING.stream()
                .anyMatch(name -> attributes.getOrDefault(name, "").matches("(?i)true|1"));
    }

    /** The key that a port's value refers to, if it refers to one. */
    static Optional<String> keyIn(String port, String value) {
        String bare = value.strip().replaceFirst("^\\$\\{", "{");
        if (bare.equals("=") || bare.equals("{=}")) {
            return Optional.of(port);
        }
        return bare.matches("\\{[^{}\"\\s]+}") ? Optional.of(bare.substring(1, bare.length() - 1)) : Optional.empty();
    }
}
