package dev.deadwood.core.compile;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.declaration.DeclarationReader;
import dev.deadwood.core.declaration.Vocabulary;
import dev.deadwood.core.engine.Layout;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.Slot;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Hints;
import dev.deadwood.core.schema.Literals;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.tree.Tree;
import dev.deadwood.core.value.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The keys of one use of a tree: its own, and those that its caller fills in or shares. */
final class Blackboard {
    private final Map<String, Expression> readers = new TreeMap<>();
    private final Map<String, Slot> slots = new HashMap<>();
    private final Set<String> untyped = new HashSet<>();
    private final Vocabulary vocabulary;

    /** What a subtree node passes in: expressions for parameters, and its own keys for results. */
    record Caller(String path, Map<String, Expression> inputs, Map<String, Slot> outputs) {}

    Blackboard(Cursor file, @Nullable Caller caller, Vocabulary vocabulary, Layout layout) {
        this.vocabulary = vocabulary;
        for (Cursor at : file.at("blackboard").members()) {
            Tree.Key key = new Tree.Key(at.key(), at.object());
            DeclarationReader.checkName(at, key.name());
            Type type = vocabulary.types().read(at.at("type")).orElse(null);
            if (type == null) {
                untyped.add(key.name());
                continue;
            }
            if (caller != null && key.name().equals("tree") && (key.isParameter() || key.isResult())) {
                at.error(say("A subtree's parameter or result cannot be called `tree`."), say("Choose another name."));
            }
            Object initial = at.at("default").isPresent()
                    ? Literals.read(at.at("default"), Shape.fixed(type)).orElse(type.blank())
                    : type.blank();
            if (caller != null && key.isParameter() && !key.isResult()) {
                readers.put(key.name(), caller.inputs().getOrDefault(key.name(), Expression.constant(type, initial)));
                continue;
            }
            Slot shared = caller != null && key.isResult() ? caller.outputs().get(key.name()) : null;
            Slot slot = shared != null
                    ? shared
                    : layout.key(NodeInfo.path(caller == null ? "" : caller.path(), key.name()), type, initial);
            slots.put(key.name(), slot);
            readers.put(key.name(), slot.reader());
        }
    }

    /** A key hides a constant of the same name. */
    Optional<Expression> value(String name) {
        return Optional.ofNullable(
                readers.getOrDefault(name, vocabulary.constants().get(name)));
    }

    Set<String> names() {
        Set<String> names = new TreeSet<>(readers.keySet());
        names.addAll(vocabulary.constants().keySet());
        return names;
    }

    /** Whether the key's own declaration is at fault, which is reported there and need not be at each use. */
    boolean isUntyped(String name) {
        return untyped.contains(name);
    }

    /** The key named at the cursor, if a value of the type can be written to it. */
    Optional<Slot> writable(Cursor at, Type type) {
        String name = at.text();
        Slot slot = slots.get(name);
        if (slot != null && (type == Type.ANY || type.equals(slot.type()))) {
            return Optional.of(slot);
        }
        if (slot != null) {
            at.error(
                    say(
                            "The key `{0}` holds {1}, but {2} is written here.",
                            name, Literals.describe(slot.type()), Literals.describe(type)),
                    say("Name a key of type {0}.", type));
        } else if (readers.containsKey(name)) {
            at.error(
                    say("`{0}` is a parameter, which a subtree cannot write.", name),
                    say("Mark the key as a result, or copy it to another key."));
        } else if (!(at.value() instanceof Json.Str)) {
            Literals.mismatch(at, say("a key's name"), say("Put it in quotes."));
        } else if (!isUntyped(name)) {
            at.error(
                    say("`{0}` is not a key of this tree.", name),
                    Hints.didYouMean(name, slots.keySet()).orElse(say("Add it to the blackboard.")));
        }
        return Optional.empty();
    }
}
