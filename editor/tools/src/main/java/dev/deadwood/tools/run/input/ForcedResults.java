package dev.deadwood.tools.run.input;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The nodes whose results are forced: by creature id, then by tree name and node id. Immutable. */
public record ForcedResults(Map<Integer, Map<List<String>, Status>> byCreature) {
    public static final ForcedResults NONE = new ForcedResults(Map.of());

    /** With a node forced or, given null, freed. */
    public ForcedResults with(int who, String tree, String node, @Nullable Status result) {
        Map<List<String>, Status> own = new HashMap<>(byCreature.getOrDefault(who, Map.of()));
        own.compute(List.of(tree, node), (same, old) -> result);
        Map<Integer, Map<List<String>, Status>> all = new HashMap<>(byCreature);
        all.compute(who, (same, old) -> own.isEmpty() ? null : Map.copyOf(own));
        return new ForcedResults(Map.copyOf(all));
    }

    /** The ids of the nodes of a file that are forced for a creature. */
    public Set<String> nodesOf(int who, String file) {
        return byCreature.getOrDefault(who, Map.of()).keySet().stream()
                .filter(node -> node.get(0).equals(FileFormat.TREE.nameOf(file)))
                .map(node -> node.get(1))
                .collect(Collectors.toSet());
    }

    public @Nullable Status on(int who, NodeRef node) {
        return byCreature.getOrDefault(who, Map.of()).get(List.of(FileFormat.TREE.nameOf(node.file()), node.id()));
    }

    /** The watcher that makes them hold for a creature, if any are forced on it. */
    public Optional<NodeObserver> watcher(int who) {
        if (!byCreature.containsKey(who)) {
            return Optional.empty();
        }
        Set<String> ids = new HashSet<>();
        byCreature.get(who).keySet().forEach(node -> ids.add(node.get(1)));
        return Optional.of(new NodeObserver() {
            @Override
            public @Nullable Status visiting(CompiledNode node, RunState run) {
                return ids.contains(node.info().id()) ? on(who, NodeRef.of(node)) : null;
            }
        });
    }
}
