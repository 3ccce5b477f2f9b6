package dev.deadwood.core.internal.generate;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Statements;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints one tick of one node: the life cycle that the interpreter has too, around the node's own statements. */
final class NodePrinter {
    private final MethodPrinter out;
    private final TreePrinter tree;
    private final Dialect dialect;
    private final ValuePrinter values;
    private final NodeData node;
    private final int depth;
    private final String status;
    private final String end;

    NodePrinter(MethodPrinter out, TreePrinter tree, NodeData node, int depth) {
        this.out = out;
        this.tree = tree;
        this.node = node;
        this.depth = depth;
        dialect = tree.dialect;
        values = new ValuePrinter(tree, node, this::local);
        status = out.variable("s" + depth, Phrase.STATUS_LOCAL);
        end = out.newLabel();
    }

    /** Returns the variable that holds its status. {@link MethodPrinter#tick} says what the statements are. */
    String print(String before, String after) {
        String running = ValuePrinter.isOn(node.flag());
        boolean canRun = !node.signature().kind().isInstant();
        out.line("// " + (node.info().path() + ": " + node.info().type()).replaceAll("[^\\w :/~.-]", "?"));
        out.line("try {");
        Optional<String> guard = guard(running);
        guard.ifPresent(condition -> out.line("if (" + condition + ") {"));
        out.line(before);
        out.line(dialect.say(Phrase.OPEN_BLOCK, end));
        statement(node.tick());
        out.line(dialect.say(Phrase.CLOSE_BLOCK, end));
        if (canRun) {
            settle();
        }
        if (guard.isPresent()) {
            out.line("} else {");
            out.line(status + " = " + dialect.say(Phrase.FAILURE) + ";");
            out.line(
                    canRun && !isAlwaysTrue(node.whileGuard())
                            ? "if " + running + " " + dialect.say(Phrase.HALT_NODE, node.flag())
                            : "");
            out.line("}");
        }
        out.line(dialect.say(Phrase.CATCH, "thrown" + depth));
        out.line(status + " = " + dialect.say(Phrase.FAIL_NODE, node.flag(), "thrown" + depth) + ";");
        out.line("}");
        out.line(after);
        return status;
    }

    private Optional<String> guard(String running) {
        Op entry = node.entryGuard();
        Op going = node.whileGuard();
        if (isAlwaysTrue(going)) {
            return isAlwaysTrue(entry) ? Optional.empty() : Optional.of(running + " || " + values.print(entry));
        }
        if (entry == going) {
            return Optional.of(values.print(going));
        }
        return Optional.of(running + " ? " + values.print(going) + " : " + values.print(entry));
    }

    private static boolean isAlwaysTrue(Op condition) {
        return Objects.equals(condition.constant(), true);
    }

    private void settle() {
        out.line("if (" + status + " == " + dialect.say(Phrase.RUNNING) + ") {");
        out.line(turn(node.flag(), true));
        out.line("} else {");
        String haltChildren = dialect.say(Phrase.HALT_CHILDREN, node.flag());
        if (node.children().size() > Printable.NEAR_CHILDREN) {
            out.line(haltChildren);
        } else if (!node.children().isEmpty()) {
            out.line("if (" + runningChildren() + " != 0) " + haltChildren);
        }
        out.line(turn(node.flag(), false));
        out.line("}");
    }

    /** The flags of the near children, from the lowest bit up. */
    private String runningChildren() {
        int first = node.children().get(0).flag();
        int count = Math.min(node.children().size(), Printable.NEAR_CHILDREN);
        return "((f[" + (first >> 5) + "] >> " + (first & 31) + ") & " + ((1 << count) - 1) + ")";
    }

    /** Returns whether what follows can be reached. Java refuses a statement that cannot. */
    private boolean statement(Op op) {
        if (op.kind().role() == OpKind.Role.STATUS) {
            status(op, status);
            out.line(dialect.say(Phrase.LEAVE_BLOCK, end));
            return false;
        }
        if (!Printable.isSpelledOut(op)) {
            out.line(dialect.say(Phrase.RUN_STEP, values.link(op, Phrase.LINK_STEP)) + ";");
            return true;
        }
        switch (op.kind()) {
            case BLOCK -> {
                return op.operands().stream().allMatch(this::statement);
            }
            case IF -> {
                return branch(op);
            }
            case WHILE -> {
                out.line("while (" + values.print(op.operand(0)) + ") {");
                statement(op.operand(1));
                out.line("}");
            }
            case SWITCH -> choose(op.operand(0), op.operands().size() - 1, i -> statement(op.operand(i + 1)));
            case SET -> set(op.operand(0), op.operand(1));
            case HALT -> out.line(dialect.say(Phrase.HALT_NODE, flagOf(op.operand(0))));
            case HALT_PREEMPTED -> out.line(dialect.say(Phrase.HALT_PREEMPTED));
            case MARK_RUNNING -> out.line(turn(values.target(op.operand(0)).flag(), true));
            case CODE_START -> out.line(values.code(Phrase.CODE_START, Phrase.TASK_START));
            default -> throw new IllegalArgumentException(op.kind() + " is not a statement of a tick");
        }
        return true;
    }

    private boolean branch(Op op) {
        boolean hasElse = op.operands().size() == 3;
        if (Printable.needsWatcher(op.operand(0))) {
            return !hasElse || statement(op.operand(2));
        }
        out.line("if (" + values.print(op.operand(0)) + ") {");
        boolean goesOn = statement(op.operand(1)) || !hasElse;
        if (hasElse) {
            out.line("} else {");
            goesOn |= statement(op.operand(2));
        }
        out.line("}");
        return goesOn;
    }

    /** Prints a case for each index up to {@code count}. */
    private void choose(Op index, int count, IntConsumer printCase) {
        String chosen = values.print(index);
        for (int i = 0; i < count; i++) {
            out.line((i == 0 ? "" : "} else ") + (i == count - 1 ? "{" : "if (" + chosen + " == " + i + ") {"));
            printCase.accept(i);
        }
        out.line(count == 0 ? "" : "}");
    }

    private void set(Op target, Op value) {
        if (target.kind() == OpKind.STATUS_LOCAL) {
            status(value, local(target));
        } else if (target.kind() == OpKind.LOCAL) {
            out.line(local(target) + " = " + values.print(value) + ";");
        } else if (target.kind() == OpKind.SLOT) {
            out.line("w[" + target.slot().index() + "] = " + values.print(value)
                    + (value.type() == Type.BOOL ? " ? 1 : 0;" : ";"));
        } else if (value.constant() instanceof Boolean on) {
            out.line(turn(target.index(), on));
        } else {
            out.line("if (" + values.print(value) + ") " + turn(target.index(), true) + " else "
                    + turn(target.index(), false));
        }
    }

    /** Prints what computes a status into a variable. */
    private void status(Op op, String into) {
        switch (op.kind()) {
            case TICK -> tick(op.operand(0), into);
            case TICK_INSTANT -> tickInstant(op.operand(0), into);
            case TICK_ROUND -> {
                String outer = out.variable("round" + depth, Phrase.INT_LOCAL);
                out.line(outer + " = " + dialect.say(Phrase.START_ROUND, values.integer(op.operand(1))) + ";");
                tickInstant(op.operand(0), into);
                out.line(dialect.say(Phrase.END_ROUND, outer));
            }
            case TICK_IN_TURN -> tickInTurn(op, into);
            case PREEMPTING -> preempting(op, into);
            case CODE_TICK -> out.line(into + " = " + values.code(Phrase.CODE_TICK, Phrase.TASK_TICK) + ";");
            default -> out.line(into + " = " + values.print(op) + ";");
        }
    }

    private void tick(Op target, String into) {
        if (target.operand(1).constant() == null) {
            choose(target.operand(1), node.children().size(), i -> tick(Statements.child(i), into));
            return;
        }
        // A child whose own child is ticked from here, as a state is by its machine, needs no method.
        if (target.operand(0).kind() == OpKind.CHILD) {
            tree.markInlined(values.target(target.operand(0)));
        }
        // A hook is ticked from several places, and a halt ticks it too.
        boolean isHook = values.target(target.operand(0)).children().size()
                <= (Double) requireNonNull(target.operand(1).constant());
        String result = out.tick(values.target(target), depth + 1, !isHook, "", "");
        out.line(into + " = " + result + ";");
    }

    private void tickInstant(Op target, String into) {
        tick(target, into);
        out.line("if (" + into + " == " + dialect.say(Phrase.RUNNING) + ") {");
        out.line(dialect.say(Phrase.HALT_NODE, flagOf(target)));
        out.line(into + " = " + dialect.say(Phrase.FAILURE) + ";");
        out.line("}");
    }

    private void preempting(Op op, String into) {
        String mark = out.variable("mark" + depth, Phrase.INT_LOCAL);
        out.line(mark + " = " + dialect.say(Phrase.PREEMPTIBLE_MARK) + ";");
        for (Op index : op.operands().subList(1, op.operands().size())) {
            Op rival = Statements.child(index);
            String isRival = index.constant() == null
                    ? values.print(index) + " >= 0"
                    : ValuePrinter.isOn(values.target(rival).flag());
            out.line("if (" + isRival + ") " + dialect.say(Phrase.MARK_PREEMPTIBLE, flagOf(rival)));
        }
        status(op.operand(0), into);
        out.line(dialect.say(Phrase.FORGET_PREEMPTIBLE, mark));
    }

    /** At most one child is running, so {@code running} is 0 or a power of two, and is more than a child's bit if a later one runs. */
    private void tickInTurn(Op op, String into) {
        String goOn = values.print(op.operand(0));
        boolean isWide = node.children().size() > Printable.NEAR_CHILDREN;
        String running = out.variable("running" + depth, Phrase.INT_LOCAL);
        String done = out.newLabel();
        out.line(running + " = " + runningChildren() + ";");
        out.line(dialect.say(Phrase.OPEN_BLOCK, done));
        if (isWide) {
            out.line("if (" + running + " == 0 && " + ValuePrinter.isOn(node.flag()) + ") {");
            out.line(into + " = " + dialect.say(Phrase.RUN_STEP, values.link(op, Phrase.LINK_STEP)) + ";");
            out.line(dialect.say(Phrase.LEAVE_BLOCK, done));
            out.line("}");
        }
        int near = Math.min(node.children().size(), Printable.NEAR_CHILDREN);
        for (int i = 0; i < near; i++) {
            boolean isLast = i == near - 1;
            NodeData child = values.target(Statements.child(i));
            String laterRuns = running + " > " + (1 << i);
            if (isLast || isAlwaysTrue(op.operand(1))) {
                tryChild(child, isLast ? "" : laterRuns, goOn, into, done, isWide);
            } else {
                out.line("if (!(" + laterRuns + ")) {");
                tryChild(child, "", goOn, into, done, isWide);
                out.line("}");
            }
        }
        out.line(into + " = " + (isWide ? dialect.say(Phrase.TICK_REST, node.flag(), near, goOn) : goOn) + ";");
        out.line(dialect.say(Phrase.CLOSE_BLOCK, done));
    }

    /** {@code preempts} is the condition under which the child may take over from the running one; empty if it never does. */
    private void tryChild(NodeData child, String preempts, String goOn, String into, String done, boolean isWide) {
        String before = "";
        String after = "";
        String halt = "";
        if (!preempts.isEmpty()) {
            // Most tries at an earlier child end at its guard, so the running one is marked only after that.
            String mark = out.variable("mark" + depth, Phrase.INT_LOCAL);
            String rival = out.variable("rival" + depth, Phrase.INT_LOCAL);
            out.line(rival + " = 0;");
            before = "if (" + preempts + ") {\n" + mark + " = " + dialect.say(Phrase.PREEMPTIBLE_MARK) + ";\n" + rival
                    + " = " + flagOfRunning(child) + ";\n" + dialect.say(Phrase.MARK_PREEMPTIBLE, rival) + "\n}";
            after = "if (" + rival + " != 0) " + dialect.say(Phrase.FORGET_PREEMPTIBLE, mark);
            halt = "if (" + rival + " != 0) " + dialect.say(Phrase.HALT_NODE, rival);
        }
        String result = out.tick(child, depth + 1, !isWide, before, after);
        out.line("if (" + result + " != " + goOn + ") {");
        out.line(halt);
        out.line(into + " = " + result + ";");
        out.line(dialect.say(Phrase.LEAVE_BLOCK, done));
        out.line("}");
    }

    private String flagOfRunning(NodeData after) {
        int first = node.children().get(0).flag();
        int last = first + Math.min(node.children().size(), Printable.NEAR_CHILDREN) - 1;
        return IntStream.range(after.flag() + 1, last)
                .mapToObj(flag -> "running" + depth + " == " + (1 << (flag - first)) + " ? " + flag + " : ")
                .collect(Collectors.joining("", "", String.valueOf(last)));
    }

    /** The flag of the node that an op names, as an int. */
    private String flagOf(Op target) {
        if (target.kind() == OpKind.THIS || target.operand(1).constant() != null) {
            return String.valueOf(values.target(target).flag());
        }
        return node.children().get(0).flag() + " + " + values.integer(target.operand(1));
    }

    private static String turn(int flag, boolean on) {
        return "f[" + (flag >> 5) + "] " + (on ? "|= " + (1 << flag) : "&= " + ~(1 << flag)) + ";";
    }

    private String local(Op op) {
        if (op.kind() == OpKind.STATUS_LOCAL) {
            return out.variable("s" + depth + "_" + op.index(), Phrase.STATUS_LOCAL);
        }
        boolean isBool = op.type() == Type.BOOL;
        return out.variable(
                (isBool ? "b" : "n") + depth + "_" + op.index(), isBool ? Phrase.BOOL_LOCAL : Phrase.NUMBER_LOCAL);
    }
}
