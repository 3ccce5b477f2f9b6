package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.Services;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One node of a file as the compiler presents it to the node's constructor: checked arguments, children and memory. */
public interface CompilerSite extends Services {
    NodeParts parts();

    /** The node in its file, for reporting problems. */
    Cursor at();

    /** The arguments that are given or have a default, of their declared types and held within their ranges. */
    Map<String, Expression> arguments();

    /** The keys that the node's output arguments name. */
    Map<String, Slot> outputs();

    /** The node in {@code onEnter} or {@code onExit}. */
    Optional<CompiledNode> hook(String name);

    /** Compiles a condition or value that is not an argument. {@code randomName} keeps its rolls apart from others. */
    Optional<Expression> compile(Cursor at, Shape shape, String randomName);

    /** Reports, at the cursor, a name of this sort that nothing has. */
    void checkName(Shape.Text sort, String name, Cursor at);

    /** A word of run state. It holds leftovers until the node writes it. */
    MemoryCell word(String name);

    /** A word that starts at 0 and outlives the node's runs. */
    MemoryCell lastingWord(String name);

    /** A bit of run state. */
    MemoryCell flag(String name);

    Inbox inbox(String event);

    default Expression argument(String name) {
        return requireNonNull(arguments().get(name), name);
    }

    default Slot output(String name) {
        return requireNonNull(outputs().get(name), name);
    }

    default Evaluator.Num number(String name) {
        return argument(name).number();
    }

    /** A number argument, or {@code otherwise} if it is left out. */
    default Evaluator.Num number(String name, double otherwise) {
        return arguments()
                .getOrDefault(name, Expression.constant(Type.NUMBER, otherwise))
                .number();
    }

    /** How an argument is written or, if it is known on load, its value. A cell named after it does not outlive its edit. */
    default String source(String name) {
        return String.valueOf(requireNonNullElse(
                argument(name).constant(), at().at("args").at(name).text()));
    }

    /** A timer as long as an argument says. */
    default NodeTimer timer(String seconds) {
        return new NodeTimer(argument(seconds), source(seconds), this::word);
    }

    /** An argument that is declared as fixed. */
    default Object constant(String name) {
        return requireNonNull(argument(name).constant(), name);
    }

    /** A bit for each child, which follows the child's id through an edit. */
    default MemoryCell[] childFlags(String name) {
        return parts().children().stream()
                .map(child -> flag(name + ":" + child.info().id()))
                .toArray(MemoryCell[]::new);
    }

    /** The children of one class. Any other has been reported, and the program will not run. */
    default <T extends CompiledNode> List<T> children(Class<T> type) {
        return parts().children().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
