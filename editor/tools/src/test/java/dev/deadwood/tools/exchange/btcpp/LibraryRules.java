package dev.deadwood.tools.exchange.btcpp;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What makes BehaviorTree.CPP 4.10 refuse a file, throw in a tick, or never return from one. Each rule was seen in the library itself. */
final class LibraryRules {
    private static final Pattern BAD_NAME = Pattern.compile("[Rr]oot|.*[\\s<>&\"'/\\\\:*?|.].*");
    private static final Pattern SCRIPT_KEY = Pattern.compile("(?<![\\w.])(?!(?:true|false)\\b)@?[A-Za-z_]\\w*");
    private static final Pattern ASSIGNED = Pattern.compile("(@?\\w+) := ");
    private static final Pattern INTEGER_ASSIGNED = Pattern.compile(":= \\d+(;|$)");

    /** The port that each of these must have, which is a whole number. */
    private static final Map<String, String> COUNTS = Map.of(
            "Sleep", "msec",
            "Timeout", "msec",
            "Delay", "delay_msec",
            "Repeat", "num_cycles",
            "RetryUntilSuccessful", "num_attempts");

    private final Map<String, Tag> trees = new HashMap<>();
    private final Map<String, Tag> models = new HashMap<>();
    private final List<String> broken = new ArrayList<>();

    /** The type of the first typed port that each entry was given to. */
    private final Map<String, String> entryTypes = new HashMap<>();

    private LibraryRules() {}

    /** What is wrong with these files, which may run one another's trees. */
    static List<String> brokenBy(Map<String, String> files) {
        LibraryRules rules = new LibraryRules();
        files.forEach((name, xml) -> rules.read(Tag.parse(name, xml.getBytes(StandardCharsets.UTF_8))));
        rules.models.keySet().forEach(rules::checkName);
        rules.trees.forEach(rules::checkTree);
        return rules.broken;
    }

    private void read(Tag root) {
        root.all("BehaviorTree").forEach(tree -> trees.put(tree.get("ID"), tree));
        root.all("TreeNodesModel").stream()
                .flatMap(all -> all.children().stream())
                .filter(model -> !model.name().equals("SubTree"))
                .forEach(model -> models.put(model.get("ID"), model));
    }

    private void checkName(String name) {
        require(!BAD_NAME.matcher(name).matches() && !Dialect.isBuiltIn(name), "forbidden name " + name);
    }

    private void checkTree(String id, Tag tree) {
        checkName(id);
        require(!models.containsKey(id), "a tree and a node are both named " + id);
        Set<String> assigned = new HashSet<>();
        Set<String> labels = new HashSet<>();
        for (Tag node : below(tree)) {
            checkNode(node);
            checkScript(node.get("_failureIf"), assigned);
            if (node.name().startsWith("Script")) {
                checkScript(node.get("code"), assigned);
            }
            if (node.name().equals("SubTree") && !node.get("name").isEmpty()) {
                require(labels.add(node.get("name")), "two subtrees are named " + node.get("name"));
            }
        }
        entryTypes.clear();
        checkPortTypes(tree, id + "/", Map.of());
    }

    private void checkNode(Tag node) {
        Tag model = models.get(node.name());
        if (model != null) {
            for (String port : node.attributes().keySet()) {
                boolean isKnown = model.children().stream()
                        .anyMatch(each -> each.get("name").equals(port));
                require(isKnown || port.equals("name") || port.startsWith("_"), "unknown port " + port);
            }
            require(
                    !model.name().equals("Decorator") || node.children().size() == 1,
                    "not one child in " + node.name());
            return;
        }
        require(Dialect.isBuiltIn(node.name()), "no model for " + node.name());
        String count = COUNTS.get(node.name());
        if (count != null) {
            require(node.get(count).matches("-?\\d+|\\{.+}"), "no whole number in " + count);
            require(!node.get(count).equals("-1"), "an endless loop within one tick");
        }
        if (node.name().equals("Parallel")) {
            for (String port : List.of("success_count", "failure_count")) {
                int value = Integer.parseInt(node.attributes().getOrDefault(port, "1"));
                require(value <= node.children().size(), "too few children for " + port);
            }
        }
    }

    /** An entry keeps the type of its first value, and one that has no value cannot be read. */
    private void checkScript(String script, Set<String> assigned) {
        String code = script.replaceAll("'[^']*'", "''");
        require(!INTEGER_ASSIGNED.matcher(code).find(), "an integer is stored by " + script);
        ASSIGNED.matcher(code).results().forEach(found -> assigned.add(found.group(1)));
        SCRIPT_KEY
                .matcher(code)
                .results()
                .map(MatchResult::group)
                .forEach(key -> require(assigned.contains(key), "no starting value for " + key));
    }

    /** {@code remapped} has the caller's entry for each port of the tree. */
    private void checkPortTypes(Tag tree, String path, Map<String, String> remapped) {
        for (Tag node : below(tree)) {
            Map<String, String> entries = new HashMap<>();
            node.attributes().forEach((port, value) -> {
                if (value.matches("\\{@?\\w+}")) {
                    String key = value.substring(1, value.length() - 1);
                    entries.put(port, key.startsWith("@") ? key : remapped.getOrDefault(key, path + key));
                }
            });
            entries.forEach((port, entry) -> {
                String type = typeOf(node, port);
                if (!type.isEmpty()) {
                    require(entryTypes.computeIfAbsent(entry, any -> type).equals(type), "two types for " + entry);
                }
            });
            Tag callee = trees.get(node.get("ID"));
            if (node.name().equals("SubTree") && callee != null) {
                checkPortTypes(callee, path + node.place().line() + "/", entries);
            }
        }
    }

    private String typeOf(Tag node, String port) {
        Tag model = models.get(node.name());
        if (model == null) {
            return port.equals(COUNTS.get(node.name())) ? "int" : "";
        }
        return model.children().stream()
                .filter(each -> each.get("name").equals(port))
                .map(each -> each.get("type"))
                .findFirst()
                .orElse("");
    }

    /** In the order of the file. */
    private static List<Tag> below(Tag tag) {
        List<Tag> all = new ArrayList<>();
        for (Tag child : tag.children()) {
            all.add(child);
            all.addAll(below(child));
        }
        return all;
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            broken.add(otherwise);
        }
    }
}
