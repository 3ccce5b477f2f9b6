package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.InOrder;
import dev.deadwood.core.internal.compile.node.Reactive;
import dev.deadwood.core.internal.compile.node.Repeat;
import dev.deadwood.core.internal.compile.node.SetKey;
import dev.deadwood.core.internal.compile.node.Switch;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes the nodes of ours that take the place of one of BehaviorTree.CPP's. Their ids are the original's, with a dot and a number. */
final class Replacement {
    final ForeignNode original;
    final TreeKeys keys;
    final ScriptTranslator scripts;
    private final Problems notes;
    private int count;

    /** Whether it works only together with other replacements, through a skip or a key that they share. */
    boolean isLinked;

    Replacement(ForeignNode original, TreeKeys keys, Problems notes) {
        this.original = original;
        this.keys = keys;
        this.notes = notes;
        scripts = new ScriptTranslator(keys);
    }

    /** Says that some of its logic is not as in the library. */
    void differs(Message how) {
        original.lose(notes, say("It does not mean just the same in both tools."), how);
    }

    /** Says that it does the same as in the library, but in other ticks. */
    void differsInTiming(Message how) {
        original.warn(notes, say("It does not mean just the same in both tools."), how);
    }

    void lose(String what, Untranslatable why) {
        why.report(original, what, notes);
    }

    ForeignNode node(NodeType type, ForeignNode... children) {
        return ForeignNode.builtIn(original.place, original.id + "." + ++count, type, children);
    }

    ForeignNode node(NodeType type, List<ForeignNode> children) {
        return node(type, children.toArray(ForeignNode[]::new));
    }

    ForeignNode node(NodeType type, String argument, Json value, ForeignNode... children) {
        ForeignNode node = node(type, children);
        node.arguments.put(argument, value);
        return node;
    }

    ForeignNode sequence(ForeignNode... steps) {
        return sequence(List.of(steps));
    }

    /** One step needs no sequence. */
    ForeignNode sequence(List<ForeignNode> steps) {
        return steps.size() == 1 ? steps.get(0) : node(InOrder.SEQUENCE, steps);
    }

    /** The node, and then the steps. */
    ForeignNode then(ForeignNode first, List<ForeignNode> steps) {
        return sequence(Stream.concat(Stream.of(first), steps.stream()).toList());
    }

    /** The steps, and then the node. */
    ForeignNode then(List<ForeignNode> steps, ForeignNode last) {
        return sequence(Stream.concat(steps.stream(), Stream.of(last)).toList());
    }

    ForeignNode selector(ForeignNode... options) {
        return node(InOrder.SELECTOR, options);
    }

    ForeignNode result(boolean succeeds) {
        return node(succeeds ? Check.SUCCEED : Check.FAIL);
    }

    ForeignNode check(String condition) {
        return node(Check.TYPE, "condition", Json.of("=" + condition));
    }

    /** Runs until the condition holds. Unlike {@code waitUntil}, it halts no other branch if it holds at once. */
    ForeignNode until(String condition) {
        return node(Repeat.RETRY, check(condition));
    }

    ForeignNode set(String key, Json value) {
        ForeignNode node = node(SetKey.TYPE, "key", Json.of(key));
        node.arguments.put("value", value);
        return node;
    }

    ForeignNode set(String key, boolean value) {
        return set(key, Json.of(value));
    }

    ForeignNode increase(String key) {
        return set(key, Json.of("=" + key + " + 1"));
    }

    /** A {@code switch} on a condition. */
    ForeignNode choose(String condition, ForeignNode yes, ForeignNode no, boolean isReactive) {
        ForeignNode choice = node(
                Switch.TYPE,
                "value",
                Json.of("=" + condition),
                node(Switch.CASE, "is", Json.of(true), yes),
                node(Switch.CASE, no));
        if (isReactive) {
            choice.arguments.put("reactive", Json.of(true));
        }
        return choice;
    }

    /** Puts a guard on the node, or on a sequence around it if it belongs to another element or has such a guard. */
    ForeignNode guarded(String guard, String condition, ForeignNode node) {
        boolean isFree = Originals.elementOf(node.id).equals(original.id) && !node.guards.containsKey(guard);
        ForeignNode holder = isFree ? node : node(InOrder.SEQUENCE, node);
        holder.guards.put(guard, condition);
        return holder;
    }

    ForeignNode skipped(Skip skip) {
        List<ForeignNode> marks =
                skip.flags().stream().map(flag -> set(flag, true)).toList();
        return skip.succeeds() && !marks.isEmpty() ? sequence(marks) : then(marks, result(skip.succeeds()));
    }

    /** Runs the node if a test passes as it starts, or {@code isReactive}, for as long as it passes. Otherwise it ends as if skipped. */
    ForeignNode onlyIf(Test test, boolean isReactive, Skip otherwise, ForeignNode node) {
        if (!otherwise.flags().isEmpty()) {
            return choose(test.passes(), node, skipped(otherwise), isReactive);
        }
        if (otherwise.succeeds()) {
            return node(isReactive ? Reactive.SELECTOR : InOrder.SELECTOR, check(test.fails()), node);
        }
        return guarded(isReactive ? "while" : "when", test.passes(), node);
    }

    /** A condition and its opposite, as our expressions. */
    record Test(String passes, String fails) {
        static Test ofKey(String key) {
            return new Test(key, "!" + key);
        }

        Test negated() {
            return new Test(/* passes= */ fails, /* fails= */ passes);
        }
    }

    Test test(List<Script> statements) throws Untranslatable {
        if (statements.size() > 1) {
            throw new Untranslatable(say("A condition here must be one expression."));
        }
        Script script = statements.get(0);
        reportEnums(script);
        return new Test(
                scripts.translate(script, Type.BOOL).text(),
                scripts.translate(script.negated(), Type.BOOL).text());
    }

    /** The nodes that do what the statements do. Only an assignment does anything. */
    List<ForeignNode> steps(List<Script> statements) throws Untranslatable {
        List<ForeignNode> steps = new ArrayList<>();
        for (Script statement : statements) {
            if (statement.form() == Script.Form.ASSIGNMENT) {
                reportEnums(statement);
                steps.addAll(assign(
                        statement.text(),
                        scripts.argument(
                                statement.operand(0), keys.key(statement.text()).type())));
            } else {
                scripts.typeOf(statement);
            }
        }
        return steps;
    }

    /** {@code key} is the other tool's name for it. */
    List<ForeignNode> assign(String key, Json value) throws Untranslatable {
        List<ForeignNode> steps = new ArrayList<>(List.of(set(keys.key(key).name(), value)));
        keys.writeCounter(key).ifPresent(counter -> {
            steps.add(increase(counter));
            isLinked = true;
        });
        return steps;
    }

    private void reportEnums(Script script) {
        for (Script part : script.parts()) {
            if (part.form() == Script.Form.NAME && keys.isUnknownNumber(part.text())) {
                original.lose(
                        notes,
                        say("Nothing here gives `{0}` a value.", part.text()),
                        say("If it is a value of one of your program's enums, make its number the key's default."));
            }
        }
    }
}
