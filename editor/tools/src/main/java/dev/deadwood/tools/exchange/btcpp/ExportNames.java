package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.SetKey;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import dev.deadwood.tools.model.disk.FileNames;
import dev.deadwood.tools.model.document.Documents;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What the trees, node types, ports and keys of a project are called in BehaviorTree.CPP. It has one namespace for trees and nodes, and
 * forbids some characters. What was imported from it keeps its name, since the user's program has that.
 */
final class ExportNames {
    private static final Pattern RESERVED =
            Pattern.compile("[Rr]oot|Action|Condition|Control|Decorator|BehaviorTree|TreeNodesModel|ManualSelector");
    private static final Pattern NOT_A_LETTER = Pattern.compile("\\W");
    private static final Pattern PORT = Pattern.compile("(?!(name|ID)$)[A-Za-z]\\w*");

    private final Map<String, String> nodes = new HashMap<>();
    private final Map<String, String> trees = new HashMap<>();
    private final Map<String, String> files = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final XmlFile xml = new XmlFile();

    /** {@code declared} has the project's own node types, and {@code sources} the trees that are written. */
    ExportNames(Map<String, Cursor> declared, Map<String, Source> sources, Problems notes) {
        Set<String> inImportedTrees = new HashSet<>();
        Set<String> used = new TreeSet<>(Set.of(Check.TYPE.name(), SetKey.TYPE.name()));
        for (Source source : sources.values()) {
            List<String> types =
                    new Tree(source.json()).nodes().stream().map(TreeNode::type).toList();
            used.addAll(types);
            if (Dialect.isImported(ImportedAttributes.of(source.json()))) {
                inImportedTrees.addAll(types);
            }
        }
        declared.forEach((name, at) -> {
            String former = ImportedAttributes.of(at.object()).getOrDefault(ImportedAttributes.NAME, name);
            boolean isImported = at.at("category").text().equals("Imported");
            if (isImported
                    && (inImportedTrees.contains(name) || isStandard(former, at.object()) || isAllowed(former))) {
                nodes.put(name, former);
                taken.add(former);
            }
        });
        used.stream().filter(name -> !declared.containsKey(name)).forEach(name -> nodes.put(name, take(name, "Node")));
        declared.forEach((name, at) -> nodes.computeIfAbsent(name, any -> reported(name, take(name, "Node"), at)));
        nameTrees(sources, notes);
    }

    String node(String type) {
        return requireNonNull(nodes.get(type));
    }

    String tree(String name) {
        return requireNonNull(trees.get(name));
    }

    String file(String tree) {
        return requireNonNull(files.get(tree));
    }

    /** A name that a port can have and a script can use. */
    static String port(String name) {
        if (PORT.matcher(name).matches()) {
            return name;
        }
        return "port_"
                + NOT_A_LETTER
                        .matcher(name)
                        .replaceAll(odd -> odd.group().equals(" ")
                                ? "_"
                                : "_" + Integer.toHexString(odd.group().codePointAt(0)));
    }

    /** The port for an argument that was imported. */
    String importedPort(String name) {
        return xml.isName(name) && !name.equals("name") && !name.startsWith("_") ? name : port(name);
    }

    /** The blackboard entry for a tree's key, which is also the port by which a caller gives it. */
    static String entry(Tree tree, Tree.Key key) {
        String former = ImportedAttributes.of(key.json()).getOrDefault(ImportedAttributes.NAME, key.name());
        if (Dialect.isImported(ImportedAttributes.of(tree.json())) || former.startsWith(ImportedAttributes.GLOBAL)) {
            return former;
        }
        return port(key.name());
    }

    static String reported(String name, String written, Cursor at) {
        if (!written.equals(name)) {
            at.warning(say("`{0}` is written as `{1}`.", name, written), say("The target does not allow that name."));
        }
        return written;
    }

    private void nameTrees(Map<String, Source> sources, Problems notes) {
        FileNames fileNames = new FileNames();
        sources.forEach((name, source) -> {
            files.put(name, fileNames.take(name.replace('/', '_')) + ".xml");
            Map<String, String> kept = ImportedAttributes.of(source.json());
            /* The id that an import could not keep holds until the tree is renamed. */
            String former = kept.getOrDefault(ImportedAttributes.NAME, name);
            boolean holds = Dialect.isImported(kept) && name.equalsIgnoreCase(FileNames.safe(former));
            if (holds && !Dialect.isBuiltIn(former) && taken.add(former)) {
                trees.put(name, former);
            } else if (isAllowed(name) && taken.add(name)) {
                trees.put(name, name);
            }
        });
        sources.forEach((name, source) ->
                trees.computeIfAbsent(name, any -> reported(name, take(name, "Tree"), source.root(notes))));
    }

    private String take(String name, String suffix) {
        String plain = name.codePoints()
                .mapToObj(Character::toString)
                .map(letter -> !letter.equals(".") && xml.isName("a" + letter) ? letter : "_")
                .collect(Collectors.joining());
        if (!xml.isName(plain)) {
            plain = "_" + plain;
        }
        if (isAllowed(plain) && taken.add(plain)) {
            return plain;
        }
        return Documents.unique(plain + suffix, each -> !taken.add(each));
    }

    private boolean isAllowed(String name) {
        return xml.isName(name)
                && !name.contains(".")
                && !Dialect.isBuiltIn(name)
                && !RESERVED.matcher(name).matches();
    }

    /** Whether an import declared one of the library's own nodes, for want of a translation. */
    private static boolean isStandard(String name, Json.Obj declaration) {
        return Dialect.isBuiltIn(name)
                && (declaration.flag("takesTime")
                        || !declaration.objects("args").isEmpty());
    }
}
