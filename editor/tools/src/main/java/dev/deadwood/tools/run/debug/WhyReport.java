package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.problem.Message;
import dev.deadwood.world.plan.TickRate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What each node of the watched creature last did, from which "why?" is answered. Immutable.
 *
 * @param accounts by the path of the node or the transition
 * @param attempts the last time that each node really ran, and was not just refused or passed over
 * @param queries the latest result of each position query, by its path
 * @param running the paths of the nodes that are running
 * @param silence why nothing is known of this tick, such as a stun that has suspended the brain
 */
public record WhyReport(
        @Nullable CompiledProgram<?> program,
        TickRate tickRate,
        int tick,
        Map<String, Account> accounts,
        Map<String, Account> attempts,
        Map<String, QueryResult> queries,
        Set<String> running,
        Optional<Message> silence) {
    public static final WhyReport NONE =
            new WhyReport(null, TickRate.DEFAULT, 0, Map.of(), Map.of(), Map.of(), Set.of(), Optional.empty());

    private static final double AFTERGLOW_SECONDS = 0.5;

    /** How a node's last turn ended. */
    public enum Outcome {
        RUNNING,
        SUCCESS,
        FAILURE,
        REFUSED,
        HALTED,
        PASSED_OVER;

        static Outcome of(Status status) {
            return valueOf(status.name());
        }
    }

    /** What happened to a node in a tick, and why. For a failure that came from below, {@code source} and {@code cause} are of the node at the bottom. */
    public record Account(int tick, Outcome outcome, Message why, CompiledNode source, Message cause) {}

    /**
     * Why a node does what it does. {@link DebugNames} names the nodes and creatures in the messages.
     *
     * @param last how it went when the node last really ran, if that was in an earlier tick
     */
    public record Answer(Message now, Optional<Account> last) {}

    /** How many ticks a result stays marked. */
    static int afterglow(TickRate rate) {
        return rate.ticks(AFTERGLOW_SECONDS);
    }

    static boolean isInInstantTree(String path) {
        return path.startsWith(ProgramData.instantTreePath(""));
    }

    /** The watched creature's uses of a tree. */
    public List<SubtreeCall> calls(String file) {
        return program == null ? List.of() : SubtreeCall.of(program, file);
    }

    public boolean isRunning(SubtreeCall call) {
        return running.contains(call.root().info().path());
    }

    /** The one of these calls that is running or else was ticked last, and the first among equals. */
    public Optional<SubtreeCall> mostActive(List<SubtreeCall> calls) {
        return calls.stream()
                .max(Comparator.comparing(this::isRunning).thenComparingInt(call -> lastTick(call.root())));
    }

    /** Of several nodes, the one that is running or else was ticked last, and among equals the first by path. */
    public Optional<CompiledNode> mostActiveOf(List<CompiledNode> nodes) {
        return nodes.stream()
                .sorted(Comparator.comparing(node -> node.info().path()))
                .max(Comparator.comparing((CompiledNode node) ->
                                running.contains(node.info().path()))
                        .thenComparingInt(this::lastTick));
    }

    /** What to show on the cards of one call, by node id. A reaction keeps the marks of its latest run. */
    public Map<String, Status> marks(SubtreeCall call) {
        Map<String, Status> marks = new HashMap<>();
        for (CompiledNode node : nodesOf(call)) {
            Account account = accounts.get(node.info().path());
            if (account != null && account.outcome == Outcome.PASSED_OVER) {
                account = attempts.get(node.info().path());
            }
            boolean recent = account != null
                    && (tick - account.tick <= afterglow(tickRate)
                            || isInInstantTree(node.info().path()));
            if (running.contains(node.info().path())) {
                marks.put(node.info().id(), Status.RUNNING);
            } else if (recent
                    && List.of(Outcome.SUCCESS, Outcome.FAILURE, Outcome.REFUSED)
                            .contains(requireNonNull(account).outcome)) {
                marks.put(node.info().id(), Status.of(account.outcome == Outcome.SUCCESS));
            }
        }
        return marks;
    }

    /** Why a node of a call is doing, or not doing, what it is; nothing if the call has no such node. */
    public Optional<Answer> why(SubtreeCall call, String id) {
        return Optional.ofNullable(requireNonNull(program).node(NodeInfo.path(call.path(), id)))
                .map(this::why);
    }

    /** Whether a transition of the state or machine with this id was taken, and if not, why. */
    public Optional<Answer> whyTransition(SubtreeCall call, String ownerId, int index) {
        return Optional.ofNullable(requireNonNull(program).node(NodeInfo.path(call.path(), ownerId)))
                .map(owner -> whyTransition(owner, index));
    }

    /** The position query that has this id in a call, or that the node is a test of. For a subtree, it is the query in it that ran last. */
    public Optional<CompiledNode> queryAt(SubtreeCall call, String id) {
        CompiledNode node = requireNonNull(program).node(NodeInfo.path(call.path(), id));
        CompiledNode above = node;
        while (above != null && !DeclaredType.isQuery(above)) {
            above = above.info().parent().isEmpty()
                    ? null
                    : program.node(above.info().parent());
        }
        if (above == null && node != null && DeclaredType.isSubtree(node)) {
            return queriesIn(node).max(Comparator.comparingInt(this::lastRun));
        }
        return Optional.ofNullable(above);
    }

    /** The result of the position query that ran last. */
    public Optional<QueryResult> latestQuery() {
        return queries.values().stream()
                .max(Comparator.comparingInt(QueryResult::tick)
                        .thenComparing(result -> result.node().info().path()));
    }

    static String transitionPath(CompiledNode owner, int index) {
        return owner.info().path() + "/transition " + index;
    }

    private Answer whyTransition(CompiledNode owner, int index) {
        String path = transitionPath(owner, index);
        Account own = accounts.get(path);
        Optional<Account> last = Optional.ofNullable(attempts.get(path)).filter(attempt -> attempt.tick < tick);
        if (own != null && own.tick == tick) {
            return new Answer(own.why, last);
        }
        if (silence.isPresent()) {
            return new Answer(silence.orElseThrow(), last);
        }
        return new Answer(
                running.contains(owner.info().path())
                        ? say("Not tested in this tick")
                        : why(owner).now(),
                last);
    }

    public Answer why(CompiledNode node) {
        String path = node.info().path();
        Account own = accounts.get(path);
        Optional<Account> last = Optional.ofNullable(attempts.get(path)).filter(attempt -> attempt.tick < tick);
        if (own != null && own.tick == tick) {
            return new Answer(own.why, last);
        }
        if (own != null && isInInstantTree(path)) {
            return new Answer(say("It runs only when something triggers it"), Optional.of(own));
        }
        if (silence.isPresent() && !isInInstantTree(path)) {
            return new Answer(silence.orElseThrow(), last);
        }
        if (running.contains(path)) {
            return new Answer(say("Running"), Optional.empty());
        }
        return new Answer(notReached(node), last);
    }

    private Message notReached(CompiledNode node) {
        CompiledNode parent = requireNonNull(program).node(node.info().parent());
        if (parent == null || node.info().parent().isEmpty()) {
            if (isInInstantTree(node.info().path())) {
                return say("This has not run lately: nothing has triggered it");
            }
            return tick == 0 ? say("Nothing has run yet: press F5") : say("Its brain is not being ticked");
        }
        Account above = accounts.get(parent.info().path());
        if (above == null || (above.tick != tick && !isInInstantTree(node.info().path()))) {
            return notReached(parent);
        }
        if (above.outcome == Outcome.PASSED_OVER) {
            return say("Not reached. {0}", above.why);
        }
        Optional<CompiledNode> last = parent.children().stream()
                .filter(child -> lastTick(child) == above.tick
                        && requireNonNull(accounts.get(child.info().path())).outcome != Outcome.PASSED_OVER)
                .max(Comparator.comparing((CompiledNode child) ->
                                running.contains(child.info().path()))
                        .thenComparingInt(parent.children()::indexOf));
        if (last.isEmpty() || !parent.children().contains(node)) {
            if (last.isEmpty()) {
                return say("Not reached, because {0} did not run it. {1}", NodeName.of(parent), above.why);
            }
            return say("It runs only when {0} is entered or left", NodeName.of(parent));
        }
        if (DeclaredType.goesOnAfterSuccess(parent)
                && parent.children().indexOf(node) < parent.children().indexOf(last.get())) {
            return say("Done: it has succeeded, and {0} has gone on to {1}", NodeName.of(parent), last.get());
        }
        return switch (requireNonNull(accounts.get(last.get().info().path())).outcome) {
            case RUNNING ->
                DeclaredType.isMachine(parent)
                        ? say("Not reached: the machine is in the state {0}", last.get())
                        : say("Not reached: {0} is running", last.get());
            case SUCCESS -> say("Not reached: {0} succeeded", last.get());
            default -> say("Not reached: {0} failed", last.get());
        };
    }

    private static Stream<CompiledNode> queriesIn(CompiledNode node) {
        return DeclaredType.isQuery(node)
                ? Stream.of(node)
                : node.children().stream().flatMap(WhyReport::queriesIn);
    }

    private int lastRun(CompiledNode query) {
        QueryResult result = queries.get(query.info().path());
        return result == null ? -1 : result.tick();
    }

    private int lastTick(CompiledNode node) {
        return Optional.ofNullable(accounts.get(node.info().path()))
                .map(Account::tick)
                .orElse(Integer.MIN_VALUE);
    }

    private List<CompiledNode> nodesOf(SubtreeCall call) {
        String file = call.root().info().file();
        return requireNonNull(program).nodes().stream()
                .filter(node -> node.info().file().equals(file)
                        && SubtreeCall.pathOf(node.info().path()).equals(call.path()))
                .toList();
    }
}
