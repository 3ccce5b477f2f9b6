package dev.deadwood.tools.run.debug;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.run.CompiledNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a creature is doing.
 *
 * @param heading the nearest labelled node above the task, if there is one
 * @param task a running node with none running below it. A tree of the library counts as one node
 */
public record Activity(@Nullable NodeName heading, NodeName task) {
    /** {@code running} has the creature's running nodes, which include all those above {@code task}. */
    static Activity of(CompiledNode task, List<CompiledNode> running) {
        Map<String, CompiledNode> byPath =
                running.stream().collect(Collectors.toMap(node -> node.info().path(), node -> node));
        List<CompiledNode> own = Stream.iterate(
                        task, Objects::nonNull, node -> byPath.get(node.info().parent()))
                .dropWhile(node -> BuiltInTrees.nameAt(node.info().file()).isPresent())
                .toList();
        if (own.isEmpty()) {
            return new Activity(null, NodeName.of(task));
        }
        NodeName heading = own.stream()
                .skip(1)
                .map(NodeName::of)
                .filter(NodeName::isLabel)
                .findFirst()
                .orElse(null);
        return new Activity(heading, NodeName.of(own.get(0)));
    }

    /** Its heading or, with none, its task. */
    public NodeName shortName() {
        return heading == null ? task : heading;
    }

    /** {@code translator} translates Deadwood's own texts. */
    public String text(UnaryOperator<String> translator) {
        if (heading == null || heading.equals(task)) {
            return shortName().text(translator);
        }
        return heading.text(translator) + " › " + task.text(translator);
    }

    @Override
    public String toString() {
        return text(UnaryOperator.identity());
    }
}
