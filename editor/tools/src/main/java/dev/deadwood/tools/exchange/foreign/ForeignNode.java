package dev.deadwood.tools.exchange.foreign;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    public boolean isDisabled;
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

    /** A port's value: plain text, or the name of a key. */
    public record Given(String text, boolean isKey) {
        public boolean isUnset() {
            return text.isEmpty();
        }
    }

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

    boolean isDeclared() {
        return counterpart == null && callee == null;
    }

    void collect(List<ForeignNode> branch) {
        branch.add(this);
        children.forEach(child -> child.collect(branch));
    }

    /** Reports logic that could not be translated. The node's card has a warning until someone clears it. */
    public void lose(Problems notes, Message message, Message hint) {
        warn(notes, message, hint);
        losses.add(say("{0} {1}", message, hint));
    }

    /** Adds to the import's report only. */
    public void warn(Problems notes, Message message, Message hint) {
        notes.add(Problem.warning(
                new Place(place.file(), place.line(), place.column(), "", label.isEmpty() ? type : label),
                message,
                hint));
    }
}
