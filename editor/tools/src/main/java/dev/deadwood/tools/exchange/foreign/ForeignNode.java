package dev.deadwood.tools.exchange.foreign;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A node as another tool's file has it. A reader fills it in, and the translation changes it until it fits. */
public final class ForeignNode {
    public final Place place;
    public final String id;
    public final String type;
    public final Map<String, Given> ports = new LinkedHashMap<>();

    /** See {@link ImportedAttributes}. */
    public final Map<String, String> kept = new TreeMap<>();

    public final List<ForeignNode> children = new ArrayList<>();
    /** Arguments of its counterpart that are already in our terms. */
    public final Map<String, Json> arguments = new LinkedHashMap<>();

    /** What could not be translated, each with what to do about it. It becomes the node's {@code todo}. */
    final List<Message> losses = new ArrayList<>();

    /** The keys that its {@link #arguments} name. */
    final Map<String, KeyUse> uses = new LinkedHashMap<>();

    /** The ports that its {@link #arguments} were made from. */
    private final Map<String, Given> taken = new LinkedHashMap<>();

    /** If it is the game's task: whether finishing at once leaves a later sibling running, as it does in most other tools. */
    public boolean isOftenInstant;

    public String label = "";
    public String note = "";

    /** What its file says that it is, if it says. */
    public @Nullable NodeKind kind;

    /** The built-in node that it becomes. With neither this nor a callee, its type is declared. */
    public @Nullable Counterpart counterpart;

    /** The tree that it runs. */
    public @Nullable ForeignTree callee;

    /** Whether the callee shares all of its keys with this node's tree. */
    public boolean sharesKeys;

    /** Its {@code when} and {@code while}, in our terms. */
    public final Map<String, String> guards = new TreeMap<>();

    /** The {@code onExit} branch of a state. */
    public @Nullable ForeignNode onExit;

    /** A port's value: plain text, or the name of a key, which the file may say is written. */
    public record Given(String text, boolean isKey, boolean isWritten) {
        public Given(String text, boolean isKey) {
            this(text, isKey, false);
        }

        public boolean isUnset() {
            return text.isEmpty();
        }
    }

    /** How an argument uses a key. With no type, any will do. */
    record KeyUse(@Nullable Type type, boolean isWritten) {}

    public ForeignNode(Place place, String id, String type) {
        this.place = place;
        this.id = id;
        this.type = type;
    }

    /** One of our nodes, which a reader adds to say what the other tool's node means. */
    public static ForeignNode builtIn(Place place, String id, NodeType type, ForeignNode... children) {
        ForeignNode node = new ForeignNode(place, id, type.name());
        node.counterpart = Counterpart.of("", type);
        node.children.addAll(List.of(children));
        return node;
    }

    /** As {@link #builtIn}, with this node's place and an id that is made from its id. */
    public ForeignNode helper(String role, NodeType builtIn, ForeignNode... below) {
        return builtIn(place, id + "/" + role, builtIn, below);
    }

    /** Makes it one of our nodes. */
    public ForeignNode become(NodeType builtIn) {
        counterpart = Counterpart.of(type, builtIn);
        return this;
    }

    /** Makes it one of our nodes, with these children in the place of its own. */
    public ForeignNode become(NodeType builtIn, List<ForeignNode> below) {
        children.clear();
        children.addAll(below);
        return become(builtIn);
    }

    public ForeignNode with(String argument, Json value) {
        arguments.put(argument, value);
        return this;
    }

    /** Removes a port, which the caller turns into an argument. It comes back if the node is {@linkplain #drop dropped}. */
    public Optional<Given> take(String port) {
        Given given = ports.remove(port);
        if (given == null || given.isUnset()) {
            return Optional.empty();
        }
        taken.put(port, given);
        return Optional.of(given);
    }

    /** Says that an argument reads a key, whose name must be {@linkplain ForeignTree#isUsableKey usable}. */
    public ForeignNode reading(String key, @Nullable Type keyType) {
        uses.putIfAbsent(key, new KeyUse(keyType, false));
        return this;
    }

    /** As {@link #reading}, for a key that it writes. */
    public ForeignNode writing(String key, Type keyType) {
        uses.put(key, new KeyUse(keyType, true));
        return this;
    }

    /** Gives up its counterpart, which its values or children do not fit, so that it is declared as the game's own. */
    public ForeignNode drop(Problems notes) {
        NodeType wanted = requireNonNull(counterpart).type();
        lose(
                notes,
                say("Its values or children do not fit our `{0}`.", wanted.name()),
                say("The node is declared as the game's own."));
        kind = wanted.kind();
        counterpart = null;
        kept.remove(ImportedAttributes.FORM);
        ports.putAll(taken);
        ports.keySet().removeIf(port -> port.startsWith("#"));
        arguments.clear();
        uses.clear();
        return this;
    }

    public boolean isDeclared() {
        return counterpart == null && callee == null;
    }

    void collect(List<ForeignNode> branch) {
        branch.add(this);
        children.forEach(child -> child.collect(branch));
        if (onExit != null) {
            onExit.collect(branch);
        }
    }

    /** Reports logic that could not be translated. The node's card has a warning until someone clears it. */
    public void lose(Problems notes, Message message, Message hint) {
        warn(notes, message, hint);
        losses.add(say("{0} {1}", message, hint));
    }

    /** Takes over the losses of a node that it replaces. */
    public void takeLossesOf(ForeignNode replaced) {
        losses.addAll(replaced.losses);
        replaced.losses.clear();
    }

    /** Adds to the import's report only. */
    public void warn(Problems notes, Message message, Message hint) {
        notes.add(Problem.warning(
                new Place(place.file(), place.line(), place.column(), "", label.isEmpty() ? type : label),
                message,
                hint));
    }
}
