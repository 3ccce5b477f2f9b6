package dev.deadwood.core.internal.generate;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.Statements;
import dev.deadwood.core.value.Entity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints the ops of one node that compute a bool or a number. */
final class ValuePrinter {
    private static final Map<OpKind, String> OPERATORS = Map.ofEntries(
            Map.entry(OpKind.AND, "&&"),
            Map.entry(OpKind.OR, "||"),
            Map.entry(OpKind.EQUAL, "=="),
            Map.entry(OpKind.LESS, "<"),
            Map.entry(OpKind.AT_MOST, "<="),
            Map.entry(OpKind.MORE, ">"),
            Map.entry(OpKind.AT_LEAST, ">="),
            Map.entry(OpKind.ADD, "+"),
            Map.entry(OpKind.SUBTRACT, "-"),
            Map.entry(OpKind.MULTIPLY, "*"),
            Map.entry(OpKind.DIVIDE, "/"),
            Map.entry(OpKind.REMAINDER, "%"));

    private final TreePrinter tree;
    private final Dialect dialect;
    private final NodeData node;
    private final Function<Op, String> locals;

    /** {@code locals} names a local, and declares it if it is new. */
    ValuePrinter(TreePrinter tree, NodeData node, Function<Op, String> locals) {
        this.tree = tree;
        this.node = node;
        this.locals = locals;
        dialect = tree.dialect;
    }

    /** The result can be an operand as it is. */
    String print(Op op) {
        if (!Printable.isSpelledOut(op)) {
            return interpreted(op);
        }
        String operator = OPERATORS.get(op.kind());
        if (operator != null) {
            return "(" + print(op.operand(0)) + " " + operator + " " + print(op.operand(1)) + ")";
        }
        return switch (op.kind()) {
            case CONSTANT -> literal(requireNonNull(op.value()));
            case STATUS -> dialect.status((Status) requireNonNull(op.value()));
            case SLOT ->
                op.type() == Type.BOOL
                        ? "(w[" + op.slot().index() + "] != 0)"
                        : "w[" + op.slot().index() + "]";
            case FLAG -> Flags.isOn(op.index());
            case LOCAL, STATUS_LOCAL -> locals.apply(op);
            case PARAMETER -> "p" + op.index();
            case NOT -> "!" + print(op.operand(0));
            case NEGATE -> "(-" + print(op.operand(0)) + ")";
            case CHOOSE ->
                "(" + print(op.operand(0)) + " ? " + print(op.operand(1)) + " : " + print(op.operand(2)) + ")";
            case ROLL -> dialect.say(Phrase.ROLL, integer(op.operand(0)), integer(op.operand(1)));
            case CHECKED -> dialect.say(Phrase.CHECKED, print(op.operand(0)), link(op, Phrase.LINK_NUMBER));
            case APPLY -> apply(op);
            case IS_RUNNING -> Flags.isOn(target(op.operand(0)).flag());
            case RUNNING_CHILD -> runningChild(op.operands());
            case CODE_CAN_START -> code(Phrase.CODE_CAN_START, Phrase.TASK_CAN_START);
            default ->
                "("
                        + dialect.say(
                                Phrase.valueOf(op.kind().name()),
                                op.operands().stream().map(this::print).toArray())
                        + ")";
        };
    }

    /** A number that is whole, as an int. */
    String integer(Op op) {
        return op.constant() instanceof Double fixed
                ? String.valueOf(fixed.intValue())
                : dialect.say(Phrase.TO_INT, print(op));
    }

    /** The node that a fixed op names. */
    NodeData target(Op op) {
        if (op.kind() == OpKind.THIS) {
            return node;
        }
        return tree.linked.apply(target(op.operand(0))
                .below()
                .get(((Double) requireNonNull(op.operand(1).constant())).intValue()));
    }

    /** The name of the constant that holds the interpreter's code for an op. */
    String link(Op op, Phrase declaration) {
        Object key = op.isExpression() ? op : List.of(op, node.flag());
        return tree.constant(key, name -> dialect.say(declaration, name, node.flag(), pathTo(op)));
    }

    /** Calls the node's code, with the first phrase or, for a game's task, the second. */
    String code(Phrase general, Phrase ofTask) {
        NodeData.Signature signature = node.signature();
        boolean isGames = signature.origin() == NodeData.Origin.GAME;
        if (isGames && signature.kind() == NodeKind.TASK) {
            return dialect.say(ofTask, linkCode(Phrase.LINK_TASK));
        }
        if (isGames && signature.kind().isInstant()) {
            return dialect.say(Phrase.LEAF_TICK, linkCode(Phrase.LINK_LEAF));
        }
        return dialect.say(
                general,
                tree.constant(
                        node.flag(),
                        name -> dialect.say(
                                Phrase.LINK_CODE,
                                name,
                                node.flag(),
                                arguments(Phrase.CODE_ARGUMENT, op -> !isGames && isWorthPrinting(op)))));
    }

    private String linkCode(Phrase declaration) {
        return tree.constant(
                node.flag(),
                name -> dialect.say(declaration, name, node.flag(), arguments(Phrase.ARGUMENT, op -> true)));
    }

    private static boolean isWorthPrinting(Op argument) {
        return !argument.operands().isEmpty() && Printable.isSpelledOut(argument);
    }

    private String arguments(Phrase form, Predicate<Op> wanted) {
        List<String> printed = new ArrayList<>();
        List<Op> all = List.copyOf(node.signature().arguments().values());
        for (int i = 0; i < all.size() && !dialect.say(form).isEmpty(); i++) {
            if (all.get(i).type() == Type.NUMBER && wanted.test(all.get(i))) {
                printed.add(dialect.say(form, i, print(all.get(i))));
            }
        }
        return String.join(", ", printed);
    }

    private String interpreted(Op op) {
        boolean isBool = op.type() == Type.BOOL;
        if (op.kind() == OpKind.PROPERTY
                && op.callee().isGames()
                && op.operand(0).kind() == OpKind.SELF) {
            Phrase declaration = isBool ? Phrase.LINK_BOOL_PROPERTY : Phrase.LINK_NUMBER_PROPERTY;
            String name = tree.constant(op.callee(), fresh -> dialect.say(declaration, fresh, node.flag(), pathTo(op)));
            return dialect.say(isBool ? Phrase.RUN_BOOL_PROPERTY : Phrase.RUN_NUMBER_PROPERTY, name);
        }
        return dialect.say(
                isBool ? Phrase.RUN_BOOL : Phrase.RUN_NUMBER, link(op, isBool ? Phrase.LINK_BOOL : Phrase.LINK_NUMBER));
    }

    private String apply(Op op) {
        List<Op> arguments = op.arguments();
        Op body = op.operand(arguments.size());
        String parameters = IntStream.range(0, arguments.size())
                .mapToObj(i -> dialect.say(Phrase.PARAMETER, "p" + i))
                .collect(Collectors.joining(", "));
        Phrase form = body.type() == Type.BOOL ? Phrase.BOOL_FUNCTION : Phrase.NUMBER_FUNCTION;
        String name = tree.function(op.text(), fresh -> dialect.say(form, fresh, parameters, print(body)));
        return name + arguments.stream().map(this::print).collect(Collectors.joining(", ", "(", ")"));
    }

    private String runningChild(List<Op> among) {
        if (among.isEmpty() && node.children().size() > Printable.NEAR_CHILDREN) {
            return "(" + dialect.say(Phrase.RUNNING_CHILD, node.flag()) + ")";
        }
        List<Op> indexes = among.isEmpty()
                ? IntStream.range(0, node.children().size())
                        .mapToObj(Ops::number)
                        .collect(toList())
                : among;
        return indexes.stream()
                .map(index -> Flags.isOn(target(Statements.child(index)).flag()) + " ? " + print(index) + " : ")
                .collect(Collectors.joining("", "(", "-1.0)"));
    }

    private String literal(Object value) {
        if (value instanceof Boolean) {
            return value.toString();
        }
        double number = value instanceof Entity entity ? EntityIds.toWord(entity.id()) : (Double) value;
        if (Double.isNaN(number)) {
            return dialect.say(Phrase.NOT_A_NUMBER);
        }
        String digits = Double.isInfinite(number)
                ? dialect.say(Phrase.INFINITY)
                : NumberOutput.toString(Math.abs(number), true);
        return Math.copySign(1, number) < 0 ? "(-" + digits + ")" : digits;
    }

    private String pathTo(Op wanted) {
        Deque<Integer> path = new ArrayDeque<>();
        if (!find(wanted, node.topOps(), path)) {
            throw new IllegalStateException(wanted + " is not in " + node.info());
        }
        return path.stream().map(Object::toString).collect(Collectors.joining(", "));
    }

    private static boolean find(Op wanted, List<Op> among, Deque<Integer> path) {
        for (int i = 0; i < among.size(); i++) {
            path.addLast(i);
            if (among.get(i) == wanted || find(wanted, among.get(i).operands(), path)) {
                return true;
            }
            path.removeLast();
        }
        return false;
    }
}
