package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.problem.Message;
import dev.deadwood.world.sim.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What each node of the watched creature last did, from which "why?" is answered. Immutable.
 *
 * @param accounts by the node's path
 * @param running the paths of the nodes that are running
 */
public record WhyReport(
        @Nullable CompiledProgram<?> program, int tick, Map<String, Account> accounts, Set<String> running) {
    public static final WhyReport NONE = new WhyReport(null, 0, Map.of(), Set.of());

    /** How many ticks a result stays marked, and a halt stays the answer. */
    static final int AFTERGLOW = 10;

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

    static boolean isInInstantTree(String path) {
        return path.startsWith(ProgramBuilder.instantTreePath(""));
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

    /** What to show on the cards of one call, by node id. A reaction keeps the marks of its latest run. */
    public Map<String, Status> marks(SubtreeCall call) {
        Map<String, Status> marks = new HashMap<>();
        for (CompiledNode node : nodesOf(call)) {
            Account account = accounts.get(node.info().path());
            boolean recent = account != null
                    && (tick - account.tick <= AFTERGLOW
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
    public Optional<Message> why(SubtreeCall call, String id) {
        return Optional.ofNullable(requireNonNull(program).node(NodeInfo.path(call.path(), id)))
                .map(this::why);
    }

    private Message why(CompiledNode node) {
        Account own = accounts.get(node.info().path());
        if (own != null && (own.tick == tick || isInInstantTree(node.info().path()))) {
            return own.tick == tick ? own.why : say("{0} ({1} s ago)", own.why, ago(own));
        }
        Message idle = running.contains(node.info().path()) ? say("Running") : notReached(node);
        return own != null && own.outcome == Outcome.HALTED && tick - own.tick <= 20 * AFTERGLOW
                ? say("{0} ({1} s ago). {2}", own.why, ago(own), idle)
                : idle;
    }

    private Message notReached(CompiledNode node) {
        CompiledNode parent = requireNonNull(program).node(node.info().parent());
        if (parent == null || node.info().parent().isEmpty()) {
            return isInInstantTree(node.info().path())
                    ? say("This has not run lately: nothing has triggered it")
                    : say("Its brain is not being ticked");
        }
        Account above = accounts.get(parent.info().path());
        if (above == null || (above.tick != tick && !isInInstantTree(node.info().path()))) {
            return notReached(parent);
        }
        Optional<CompiledNode> last = parent.children().stream()
                .filter(child -> lastTick(child) == above.tick
                        && requireNonNull(accounts.get(child.info().path())).outcome != Outcome.PASSED_OVER)
                .max(Comparator.comparing((CompiledNode child) ->
                                running.contains(child.info().path()))
                        .thenComparingInt(parent.children()::indexOf));
        if (last.isEmpty() || !parent.children().contains(node)) {
            if (last.isEmpty()) {
                return say(
                        "Not reached, because {0} did not run it. {1}",
                        parent.debugInfo().label().isBlank() ? parent.info().type() : parent.name(), above.why);
            }
            return say("It runs only when {0} is entered or left", parent.name());
        }
        return switch (requireNonNull(accounts.get(last.get().info().path())).outcome) {
            case RUNNING ->
                parent.info().type().equals("stateMachine")
                        ? say(
                                "Not reached: the machine is in the state {0}",
                                last.get().name())
                        : say("Not reached: {0} is running", last.get().name());
            case SUCCESS -> say("Not reached: {0} succeeded", last.get().name());
            default -> say("Not reached: {0} failed", last.get().name());
        };
    }

    private int lastTick(CompiledNode node) {
        return Optional.ofNullable(accounts.get(node.info().path()))
                .map(Account::tick)
                .orElse(Integer.MIN_VALUE);
    }

    private String ago(Account account) {
        return Values.text((double) (tick - account.tick) / World.TICKS_PER_SECOND);
    }

    private List<CompiledNode> nodesOf(SubtreeCall call) {
        String file = call.root().info().file();
        return requireNonNull(program).nodes().stream()
                .filter(node -> node.info().file().equals(file)
                        && SubtreeCall.pathOf(node.info().path()).equals(call.path()))
                .toList();
    }
}
