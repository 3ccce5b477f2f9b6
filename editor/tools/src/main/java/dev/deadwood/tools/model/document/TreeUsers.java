package dev.deadwood.tools.model.document;

import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says which creatures run a tree: as their brain, a reaction or onSpawn, or within one of those. */
public final class TreeUsers {
    private final SourceProject project;
    private final String tree;
    private final Map<String, List<String>> subtrees = new HashMap<>();

    public TreeUsers(SourceProject project, String tree) {
        this.project = project;
        this.tree = tree;
    }

    public boolean includes(CreatureConfig creature) {
        Deque<String> waiting = new ArrayDeque<>(creature.trees());
        project.files(FileFormat.SPAWN).stream()
                .map(SourceFile::json)
                .filter(rule -> SpawnSchema.creaturesOf(rule).contains(creature.name()))
                .forEach(rule -> waiting.add(SpawnSchema.ON_SPAWN.text(rule)));
        return reaches(waiting);
    }

    /** Whether it is this tree, or is run within it. */
    public boolean isWithin(String top) {
        return reaches(new ArrayDeque<>(List.of(top)));
    }

    private boolean reaches(Deque<String> waiting) {
        Set<String> seen = new HashSet<>();
        boolean found = waiting.contains(tree);
        while (!found && !waiting.isEmpty()) {
            String next = waiting.remove();
            if (seen.add(next)) {
                List<String> called = subtrees.computeIfAbsent(next, this::subtreesOf);
                found = called.contains(tree);
                waiting.addAll(called);
            }
        }
        return found;
    }

    private List<String> subtreesOf(String caller) {
        return project.library().tree(caller).stream()
                .flatMap(found -> found.nodes().stream())
                .flatMap(node -> Subtree.treeInPreview(node, project.library()).stream())
                .distinct()
                .toList();
    }
}
