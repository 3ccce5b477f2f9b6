package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import dev.deadwood.tools.model.disk.FileNames;
import dev.deadwood.tools.model.document.Documents;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Each tree as an XML file of format 4, which includes its subtrees' files and has the node model. */
public final class BtcppExport {
    private BtcppExport() {}

    /** What a tree is called there, and its file. */
    record Name(String id, String file) {}

    public static Map<String, String> export(SourceProject project, Problems notes) {
        Map<String, Source> trees = withLibrary(project.library().trees());
        Map<String, Name> names = new HashMap<>();
        FileNames files = new FileNames();
        Set<String> ids = new HashSet<>(trees.keySet());
        Set<String> customs = customNodes(project, trees.values());
        Set<String> variables = project.files(FileFormat.CREATURE).stream()
                .flatMap(file -> file.json().object("variables").members().keySet().stream())
                .collect(Collectors.toSet());
        trees.forEach((name, source) -> {
            /* The id that an import could not keep holds until the tree is renamed. */
            String former = ImportedAttributes.of(source.json()).getOrDefault(ImportedAttributes.NAME, name);
            boolean holds = name.equalsIgnoreCase(FileNames.safe(former)) && ids.add(former);
            String id = holds ? former : name;
            if (customs.contains(id)) {
                id = Documents.unique(id + "Tree", taken -> !ids.add(taken));
                source.root(notes)
                        .warning(
                                say("`{0}` is written as `{1}`.", name, id),
                                say("The target does not allow that name."));
            }
            names.put(name, new Name(id, files.take(name.replace('/', '_')) + ".xml"));
        });
        Models models = new Models(project, notes);
        Map<String, String> written = new TreeMap<>();
        trees.forEach((name, source) -> {
            Name own = requireNonNull(names.get(name));
            written.put(
                    own.file(),
                    new TreeWriter(source.root(notes), project.library(), names, models, variables).write(own.id()));
        });
        return written;
    }

    /** The project's trees, and those of the library that they run. */
    private static Map<String, Source> withLibrary(Map<String, Source> own) {
        Map<String, Source> all = new TreeMap<>(own);
        Deque<Source> open = new ArrayDeque<>(own.values());
        while (!open.isEmpty()) {
            for (TreeNode node : new Tree(open.remove().json()).nodes()) {
                String name = Subtree.treeOf(node).orElse("");
                BuiltInTrees.find(name)
                        .filter(source -> all.putIfAbsent(name, source) == null)
                        .ifPresent(open::add);
            }
        }
        return all;
    }

    /** Those of our nodes that are written as custom ones. There, no tree may have the name of a node. */
    private static Set<String> customNodes(SourceProject project, Collection<Source> trees) {
        Map<String, NodeType> types = project.library().vocabulary().nodes();
        return trees.stream()
                .flatMap(file -> new Tree(file.json()).nodes().stream())
                .map(TreeNode::type)
                .filter(type -> types.containsKey(type)
                        && types.get(type).isBuiltIn()
                        && Dialect.usual(type).isEmpty())
                .collect(Collectors.toSet());
    }
}
