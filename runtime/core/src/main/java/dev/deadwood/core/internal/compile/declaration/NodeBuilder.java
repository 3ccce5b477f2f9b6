package dev.deadwood.core.internal.compile.declaration;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Slot;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One node of a file as the compiler presents it to its type's {@link NodeType.Lowering}: checked arguments, children and memory. */
public interface NodeBuilder {
    /** The node in its file, for reporting problems. */
    Cursor at();

    boolean is(NodeType type);

    boolean has(NodeTrait trait);

    /** The node above it in its file, whose arguments are known and which is lowered later. */
    Optional<NodeBuilder> parent();

    /** Its place among its parent's children and hooks. */
    int index();

    /** The enabled children, in run order. */
    List<NodeBuilder> children();

    /** The node in {@code onEnter} or {@code onExit}. */
    Optional<NodeBuilder> hook(String name);

    /** {@code when} and {@code while} together. */
    Op entryGuard();

    Op whileGuard();

    /** The arguments that are given or have a default, of their declared types and held within their ranges. */
    Map<String, Op> arguments();

    /** The keys that the node's output arguments name. */
    Map<String, Slot> outputs();

    /** Compiles a condition or value that is not an argument. {@code randomName} keeps its rolls apart from others. */
    Optional<Op> compile(Cursor at, Shape shape, String randomName);

    /** Reports, at the cursor, a name of this sort that nothing has. */
    void checkName(Shape.Text sort, String name, Cursor at);

    /** A whole number of run state. It holds leftovers until the node writes it. One name gives one word. */
    Op word(String name);

    /** A word that starts at 0 and outlives the node's runs. */
    Op lastingWord(String name);

    /** A bit of run state for a child, which follows the child's id through an edit. */
    Op flagOf(NodeBuilder child, String name);

    /** As {@link #flagOf}, but it starts off and outlives the node's runs. */
    Op lastingFlagOf(NodeBuilder child, String name);

    /** The lasting words and flags of this node, which has been lowered, and of all below it. */
    List<Op> lastingMemory();

    /** For a subtree node: the statement that puts its tree's {@code fresh} keys back to their defaults. */
    Op resetFreshKeys();

    /** The key named at the cursor, if a value of the type can be written to it. If not, that is reported. */
    Optional<Slot> writable(Cursor at, Type type);

    /** A variable that lasts for one tick or halt of the node. It holds leftovers until it is set. */
    Op local(Type type);

    Op statusLocal();

    /** One of the node's own random numbers, from 0 up to 1. */
    Op roll(Op draw);

    Inbox inbox(String event);

    /** The statement to run once a condition has held. It marks as read the events that it names and that wait for that. */
    Op markRead(Op condition);

    /** Sets what happens once if the node is stopped before it finishes, after its children have been. */
    void onHalt(Op statement);

    /** Says that, unlike others of its type, this node can return RUNNING only if a child does. */
    void takesNoTimeItself();

    default Op argument(String name) {
        return requireNonNull(arguments().get(name), name);
    }

    /** An argument that is declared as fixed. */
    default Object constant(String name) {
        return requireNonNull(argument(name).constant(), name);
    }

    default Slot output(String name) {
        return requireNonNull(outputs().get(name), name);
    }

    /** How an argument is written or, if it is known on load, its value. A cell named after it does not outlive its edit. */
    default String source(String name) {
        return String.valueOf(requireNonNullElse(
                argument(name).constant(), at().at("args").at(name).text()));
    }

    /** The children of one type. Any other has been reported, and the program will not run. */
    default List<NodeBuilder> children(NodeType type) {
        return children().stream().filter(child -> child.is(type)).collect(toList());
    }
}
