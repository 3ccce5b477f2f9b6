package dev.deadwood.tools.play;

import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.project.FileKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The nodes whose results are forced: by creature id, then by tree name and node id. Immutable. */
public record Forces(Map<Integer, Map<List<String>, Status>> byCreature) {
    public static final Forces NONE = new Forces(Map.of());

    /** With a node forced or, given null, freed. */
    Forces with(int who, String tree, String node, @Nullable Status result) {
        Map<List<String>, Status> own = new HashMap<>(byCreature.getOrDefault(who, Map.of()));
        own.compute(List.of(tree, node), (same, old) -> result);
        Map<Integer, Map<List<String>, Status>> all = new HashMap<>(byCreature);
        all.compute(who, (same, old) -> own.isEmpty() ? null : Map.copyOf(own));
        return new Forces(Map.copyOf(all));
    }

    /** The ids of the nodes of a file that are forced for a creature. */
    public Set<String> nodesOf(int who, String file) {
        return byCreature.getOrDefault(who, Map.of()).keySet().stream()
                .filter(node -> node.get(0).equals(FileKind.TREE.nameOf(file)))
                .map(node -> node.get(1))
                .collect(Collectors.toSet());
    }

    public @Nullable Status on(int who, NodeRef node) {
        return byCreature.getOrDefault(who, Map.of()).get(List.of(FileKind.TREE.nameOf(node.file()), node.id()));
    }

    /** The watcher that makes them hold for a creature, if any are forced on it. */
    public Optional<Watcher> watcher(int who) {
        return !byCreature.containsKey(who)
                ? Optional.empty()
                : Optional.of(new Watcher() {
                    @Override
                    public @Nullable Status visiting(Node node, Run run) {
                        return on(who, NodeRef.of(node));
                    }
                });
    }
}
