package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.DeclarationReader;
import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.program.Statements;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The keys of one use of a tree: its own, and those that its caller fills in or shares. */
final class Blackboard {
    private final Map<String, Op> readers = new TreeMap<>();
    private final Map<String, Slot> slots = new HashMap<>();
    private final Set<String> untyped = new HashSet<>();
    private final List<Op> resets = new ArrayList<>();
    private final ProgramBuilder builder;
    private final ProjectNames projectNames;

    /** Who runs the tree. A subtree node passes expressions for parameters, and its own keys for results. */
    record Caller(String path, boolean isSubtree, Map<String, Op> inputs, Map<String, Slot> outputs) {
        static Caller top(String path) {
            return new Caller(path, false, Map.of(), Map.of());
        }
    }

    /** One with no keys of its own. */
    Blackboard(ProgramBuilder builder) {
        this.builder = builder;
        this.projectNames = builder.library.vocabulary().projectNames();
    }

    Blackboard(ProgramBuilder builder, Cursor file, Caller caller) {
        this(builder);
        for (Cursor at : file.at("blackboard").members()) {
            Tree.Key key = new Tree.Key(at.key(), at.object());
            DeclarationReader.checkName(at, key.name());
            Type type = builder.library.vocabulary().types().read(at.at("type")).orElse(null);
            if (type == null) {
                untyped.add(key.name());
                continue;
            }
            if (caller.isSubtree() && key.name().equals("tree") && (key.isParameter() || key.isResult())) {
                at.error(say("A subtree's parameter or result cannot be called `tree`."), say("Choose another name."));
            }
            if (!key.isParameter()
                    && !key.isResult()
                    && BuiltInTrees.nameAt(file.file()).isEmpty()) {
                builder.noteUse(VariableUse.Way.HIDDEN_BY_A_KEY, key.name(), at);
            }
            Object initial = at.at("default").isPresent()
                    ? Literals.read(at.at("default"), Shape.fixed(type)).orElse(type.blank())
                    : type.blank();
            if (caller.isSubtree() && key.isParameter() && !key.isResult()) {
                readers.put(key.name(), caller.inputs().getOrDefault(key.name(), Ops.constant(type, initial)));
                continue;
            }
            Slot shared = key.isResult() ? caller.outputs().get(key.name()) : null;
            Slot slot = shared != null
                    ? shared
                    : builder.layout.key(NodeInfo.path(caller.path(), key.name()), type, initial);
            slots.put(key.name(), slot);
            readers.put(key.name(), Ops.read(slot));
            if (key.json().flag("fresh")) {
                resets.add(Statements.set(Ops.read(slot), Ops.constant(type, initial)));
            }
        }
    }

    /** A key hides a variable of the same name, and that a constant. */
    Optional<Op> value(String name) {
        return Optional.ofNullable(readers.get(name))
                .or(() -> Optional.ofNullable(builder.variable(name)).map(Ops::read))
                .or(() -> Optional.ofNullable(projectNames.constants().get(name)));
    }

    Op resetFreshKeys() {
        return Statements.block(resets);
    }

    boolean hasKey(String name) {
        return readers.containsKey(name);
    }

    Set<String> names() {
        Set<String> names = new TreeSet<>(readers.keySet());
        names.addAll(builder.variableNames());
        names.addAll(projectNames.names());
        return names;
    }

    /** Whether the key's own declaration is at fault, which is reported there and need not be at each use. */
    boolean isUntyped(String name) {
        return untyped.contains(name);
    }

    /** The key named at the cursor, if a value of the type can be written to it. */
    Optional<Slot> writable(Cursor at, Type type) {
        String name = at.text();
        Slot slot = readers.containsKey(name) ? slots.get(name) : builder.variable(name);
        if (!hasKey(name)) {
            builder.noteUse(VariableUse.Way.WRITTEN, name, at);
        }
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
        } else if (projectNames.variables().containsKey(name)) {
            at.error(
                    say(
                            "`{0}` is a creature's variable, which the tree of a projectile or an effect cannot write.",
                            name),
                    say("Use `setOn`."));
        } else if (!isUntyped(name)) {
            at.error(
                    say("`{0}` is not a key of this tree.", new UnknownName(name)),
                    Hints.didYouMean(name, slots.keySet()).orElse(say("Add it to the blackboard.")));
        }
        return Optional.empty();
    }
}
