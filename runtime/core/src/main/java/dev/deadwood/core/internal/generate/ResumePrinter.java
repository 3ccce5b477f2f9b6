package dev.deadwood.core.internal.generate;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Prints short code for the usual tick, in which every guard says what it said before and the running task goes on. It writes
 * no flag and calls nothing but that task, so it compiles to little more than hand-written code.
 *
 * <p>At any surprise it gives up, and the root's full method starts again. That is safe, as the short code has only read. If the
 * task has been ticked and has ended, the full method <em>replays</em> the tick: it goes straight down the running nodes, and takes
 * the task's result from the run.
 */
final class ResumePrinter {
    static final String RESUMED = "resumed";

    private static final String GIVE_UP = "giveUp";

    /** The nodes that a replay may go through. */
    final Set<Integer> replayed = new HashSet<>();

    private final TreePrinter tree;
    private final Dialect dialect;

    /** The flags of the nodes at which a tick can end here, by their int. */
    private final Map<Integer, Integer> ends = new TreeMap<>();

    private int size;

    ResumePrinter(TreePrinter tree) {
        this.tree = tree;
        dialect = tree.dialect;
    }

    /** Statements that jump to {@link #RESUMED} if they have done the tick. Nothing if no tick of the tree is that simple. */
    Optional<String> print(NodeData root) {
        String code = guarded(root);
        if (code.isEmpty()) {
            return Optional.empty();
        }
        String anyRuns = ends.entrySet().stream()
                .map(word -> "(f[" + word.getKey() + "] & " + word.getValue() + ") != 0")
                .collect(Collectors.joining(" || "));
        // A guard that throws does so again in the full method, which reports it.
        return Optional.of(String.join(
                "\n",
                dialect.say(Phrase.STATUS_LOCAL, "s"),
                dialect.say(Phrase.OPEN_BLOCK, GIVE_UP),
                "if (!(" + anyRuns + ")) " + giveUp() + "try {",
                code + dialect.say(Phrase.CATCH, "ignored"),
                "}",
                dialect.say(Phrase.CLOSE_BLOCK, GIVE_UP),
                ""));
    }

    /* Each of the following gives statements that finish the tick, go on or give up. They are empty if none would finish it. */

    private String guarded(NodeData node) {
        String body = body(node);
        if (body.isEmpty() || node.whileGuard().isTrue()) {
            return body;
        }
        return "if (!" + values(node).print(node.whileGuard()) + ") " + giveUp() + body;
    }

    private String body(NodeData node) {
        if (size > Printable.INLINE_SIZE || !Printable.isPrintable(node) || !canRepeat(node.whileGuard())) {
            return "";
        }
        String code = statements(node, List.of(node.tick()), true);
        if (!code.isEmpty()) {
            replayed.add(node.flag());
            size += Printable.lifeCycleSize(node);
        }
        return code;
    }

    /** {@code canReplay} says whether the conditions so far would give the same again, whatever a task has done meanwhile. */
    private String statements(NodeData node, List<Op> ops, boolean canReplay) {
        if (ops.isEmpty()) {
            return "";
        }
        Op op = ops.get(0);
        List<Op> rest = ops.subList(1, ops.size());
        return switch (op.kind()) {
            case BLOCK -> statements(node, join(op.operands(), rest), canReplay);
            case IF -> branch(node, op, rest, canReplay);
            case STATUS ->
                op.value() == Status.RUNNING ? end(node, dialect.say(Phrase.LEAVE_BLOCK, RESUMED) + "\n") : "";
            case CODE_TICK -> canReplay && node.signature().kind() == NodeKind.TASK ? end(node, task(node)) : "";
            case TICK -> canReplay ? child(node, op.operand(0)) : "";
            case TICK_IN_TURN -> canReplay ? inTurn(node, op) : "";
            case SET ->
                canReplay && op.operand(1).kind() == OpKind.TICK && passesOnRunning(rest, op.operand(0))
                        ? child(node, op.operand(1).operand(0))
                        : "";
            default -> "";
        };
    }

    private String branch(NodeData node, Op op, List<Op> rest, boolean canReplay) {
        Op condition = op.operand(0);
        Optional<Boolean> known = known(condition, null);
        if (known.isPresent()) {
            return statements(node, join(taken(op, known.get()), rest), canReplay);
        }
        if (condition.usesLocals() || !canRepeat(condition) || condition.contains(OpKind.CODE_CAN_START)) {
            return "";
        }
        boolean stillCan = canReplay && readsOnlyTimers(node, condition);
        String yes = statements(node, taken(op, true), stillCan);
        String no = statements(node, join(taken(op, false), rest), stillCan);
        return yes.isEmpty() && no.isEmpty()
                ? ""
                : "if (" + values(node).print(condition) + ") {\n" + yes + giveUp() + "}\n" + no;
    }

    private String child(NodeData node, Op target) {
        boolean isOwnChild =
                target.operand(0).kind() == OpKind.THIS && target.operand(1).constant() != null;
        return isOwnChild ? guarded(values(node).target(target)) : "";
    }

    private String inTurn(NodeData node, Op op) {
        if (op.operand(1).isTrue()) {
            return fromFirst(node, op);
        }
        return nearChildren(node).stream().map(this::ifRunning).collect(Collectors.joining());
    }

    /** Each child must either be the running one, or be seen to pass the turn on without doing anything. */
    private String fromFirst(NodeData node, Op op) {
        Status goOn = (Status) requireNonNull(op.operand(0).value());
        StringBuilder code = new StringBuilder();
        int useful = 0;
        for (NodeData child : nearChildren(node)) {
            Optional<Op> doesMore = doesMoreThanPass(child, goOn).filter(ResumePrinter::canRepeat);
            boolean isOneTest = doesMore.isPresent() && doesMore.get() == child.whileGuard();
            String own = isOneTest ? body(child) : ifRunning(child);
            String test = doesMore.map(condition -> "if (" + values(child).print(condition) + ") {\n")
                    .orElse("{\n");
            code.append(isOneTest ? test + own : own + test).append(giveUp()).append("}\n");
            if (!own.isEmpty()) {
                useful = code.length() - (isOneTest ? 0 : (test + giveUp() + "}\n").length());
            }
            if (doesMore.isEmpty()) {
                break;
            }
        }
        return code.substring(0, useful);
    }

    /** A condition that is true unless a child which is not running would just give {@code goOn}; nothing if there is none. */
    private static Optional<Op> doesMoreThanPass(NodeData child, Status goOn) {
        Op tick = child.tick();
        if (!child.entryGuard().isTrue()) {
            return goOn == Status.FAILURE ? Optional.of(child.entryGuard()) : Optional.empty();
        }
        boolean isCheck = tick.kind() == OpKind.IF
                && tick.operands().size() == 3
                && tick.operand(0).isExpression()
                && tick.operand(1).value() == Status.SUCCESS
                && tick.operand(2).value() == Status.FAILURE;
        if (!isCheck) {
            return Optional.empty();
        }
        return Optional.of(goOn == Status.FAILURE ? tick.operand(0) : Ops.not(tick.operand(0)));
    }

    private String ifRunning(NodeData node) {
        String code = guarded(node);
        boolean testsItself = node.children().isEmpty() && code.startsWith("if " + Flags.isOn(node.flag()));
        return code.isEmpty() || testsItself
                ? code
                : "if " + Flags.isOn(node.flag()) + " {\n" + code + giveUp() + "}\n";
    }

    /** If the node at which a tick ends is running, so are all above it. */
    private String end(NodeData node, String code) {
        ends.merge(node.flag() >> 5, 1 << node.flag(), (a, b) -> a | b);
        return "if " + Flags.isOn(node.flag()) + " {\n" + code + "}\n";
    }

    private String task(NodeData node) {
        return String.join(
                "\n",
                "try {",
                "s = " + values(node).code(Phrase.CODE_TICK, Phrase.TASK_TICK) + ";",
                "if (s == " + dialect.status(Status.RUNNING) + ") " + dialect.say(Phrase.LEAVE_BLOCK, RESUMED),
                dialect.say(Phrase.KEEP_RESULT, "s"),
                dialect.say(Phrase.CATCH, "thrown"),
                dialect.say(Phrase.KEEP_FAULT, "thrown"),
                "}",
                giveUp());
    }

    /** Whether statements give RUNNING and do nothing else, once a local holds RUNNING. */
    private static boolean passesOnRunning(List<Op> ops, Op local) {
        if (ops.isEmpty()) {
            return false;
        }
        Op op = ops.get(0);
        List<Op> rest = ops.subList(1, ops.size());
        return switch (op.kind()) {
            case BLOCK -> passesOnRunning(join(op.operands(), rest), local);
            case IF ->
                known(op.operand(0), local)
                        .map(holds -> passesOnRunning(join(taken(op, holds), rest), local))
                        .orElse(false);
            default -> isRunningStatus(op, local);
        };
    }

    /** What a condition gives in a node that is running and has no watcher, if that follows from those alone. */
    private static Optional<Boolean> known(Op condition, @Nullable Op runningLocal) {
        switch (condition.kind()) {
            case WATCHED, NOTING -> {
                return Optional.of(false);
            }
            case IS_RUNNING -> {
                return condition.operand(0).kind() == OpKind.THIS ? Optional.of(true) : Optional.empty();
            }
            case NOT -> {
                return known(condition.operand(0), runningLocal).map(holds -> !holds);
            }
            case AND -> {
                return known(condition.operand(0), runningLocal)
                        .flatMap(holds -> holds ? known(condition.operand(1), runningLocal) : Optional.of(false));
            }
            case EQUAL -> {
                boolean isKnown = isRunningStatus(condition.operand(0), runningLocal)
                        && condition.operand(1).kind() == OpKind.STATUS;
                return isKnown ? Optional.of(isRunningStatus(condition.operand(1), null)) : Optional.empty();
            }
            default -> {
                return Optional.empty();
            }
        }
    }

    private static boolean isRunningStatus(Op op, @Nullable Op runningLocal) {
        boolean isLocal =
                runningLocal != null && op.kind() == OpKind.STATUS_LOCAL && op.index() == runningLocal.index();
        return isLocal || op.value() == Status.RUNNING;
    }

    /** A game's function might draw on a random generator of its own, and a world's may be slow. */
    private static boolean canRepeat(Op condition) {
        return !condition.contains(OpKind.FUNCTION);
    }

    private static boolean readsOnlyTimers(NodeData node, Op condition) {
        if (condition.kind() == OpKind.SLOT) {
            return node.cells().stream()
                            .anyMatch(cell -> !cell.isFlag()
                                    && cell.index() == condition.slot().index())
                    && condition.type() == Type.NUMBER;
        }
        return condition.kind() != OpKind.PROPERTY
                && condition.operands().stream().allMatch(operand -> readsOnlyTimers(node, operand));
    }

    private List<NodeData> nearChildren(NodeData node) {
        return node.children().stream()
                .limit(Printable.NEAR_CHILDREN)
                .map(tree.linked)
                .collect(toList());
    }

    private ValuePrinter values(NodeData node) {
        return new ValuePrinter(tree, node, local -> {
            throw new IllegalArgumentException("This code has no locals");
        });
    }

    private String giveUp() {
        return dialect.say(Phrase.LEAVE_BLOCK, GIVE_UP) + "\n";
    }

    private static List<Op> taken(Op branch, boolean holds) {
        return holds
                ? List.of(branch.operand(1))
                : branch.operands().subList(2, branch.operands().size());
    }

    private static List<Op> join(List<Op> first, List<Op> rest) {
        return Stream.concat(first.stream(), rest.stream()).collect(toList());
    }
}
