package dev.deadwood.tools.model.edit;

import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the creatures that use a tree or a death config. */
public final class FileUsers {
    private FileUsers() {}

    /** Those that run the tree as their brain or a reaction, or within one of those. */
    public static List<SourceFile> runningTree(SourceProject project, String tree) {
        Set<String> callers = new HashSet<>(Set.of(tree));
        Deque<String> open = new ArrayDeque<>(callers);
        Map<String, List<String>> calledBy = new HashMap<>();
        for (SourceFile file : project.files(FileFormat.TREE)) {
            new Tree(file.json())
                    .nodes().stream()
                            .flatMap(node -> Subtree.treeInPreview(node, project.library()).stream())
                            .forEach(called -> calledBy.computeIfAbsent(called, name -> new ArrayList<>())
                                    .add(file.name()));
        }
        while (!open.isEmpty()) {
            calledBy.getOrDefault(open.remove(), List.of()).stream()
                    .filter(callers::add)
                    .forEach(open::add);
        }
        return creatures(project, creature -> !Collections.disjoint(creature.trees(), callers));
    }

    public static List<SourceFile> dyingBy(SourceProject project, String death) {
        return creatures(project, creature -> creature.death().equals(death));
    }

    private static List<SourceFile> creatures(SourceProject project, Predicate<CreatureConfig> wanted) {
        return project.files(FileFormat.CREATURE).stream()
                .filter(file -> project.creature(file.name()).filter(wanted).isPresent())
                .toList();
    }
}
