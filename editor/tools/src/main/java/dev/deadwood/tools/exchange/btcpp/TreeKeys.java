package dev.deadwood.tools.exchange.btcpp;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import dev.deadwood.tools.exchange.foreign.PortValues;
import dev.deadwood.tools.model.document.Documents;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Settles the names and types of the keys that one tree's scripts use, and adds the keys that its translated nodes need. */
final class TreeKeys {
    private final ForeignTree tree;
    private final KeySurvey survey;

    /** The names in all the trees, since a subtree's keys can become its caller's. */
    private final Set<String> taken;

    private final Map<String, String> writeCounters = new HashMap<>();

    TreeKeys(ForeignTree tree, KeySurvey survey, Set<String> allNames) {
        this.tree = tree;
        this.survey = survey;
        taken = new HashSet<>(allNames);
        /* The global name of an entry comes after its plain one, and is the one that the file keeps. */
        survey.keys(tree).stream()
                .filter(key -> survey.of(tree, key).isInScript && !isEnum(key))
                .sorted(Comparator.comparing(key -> key.startsWith(ImportedAttributes.GLOBAL)))
                .forEach(this::fix);
        for (ForeignNode node : tree.nodes()) {
            NodeScripts.watched(node)
                    .ifPresent(key -> writeCounters.computeIfAbsent(key, any -> add(key + "_writes", Type.NUMBER)));
        }
    }

    /** The key that counts how often this tree's scripts have set another, if a node looks for updates of that. */
    Optional<String> writeCounter(String key) {
        return Optional.ofNullable(writeCounters.get(key));
    }

    /** Whether it may be a value of an enum, whose number the file does not give. */
    boolean isUnknownNumber(String name) {
        return survey.looksLikeEnum(name) && !isEnum(name);
    }

    /** A value of an enum is translated as its name in quotes, where nothing needs its number. */
    boolean isEnum(String name) {
        return survey.looksLikeEnum(name) && survey.of(tree, name).type() == Type.TEXT;
    }

    boolean hasFractions() {
        return survey.hasFractions();
    }

    ForeignTree.FixedKey key(String name) throws Untranslatable {
        ForeignTree.FixedKey key = tree.fixedKeys.get(name);
        if (key == null) {
            throw Untranslatable.port(name);
        }
        return key;
    }

    /** Adds a key, and returns its name here. There it starts with an underscore, so that no subtree shares it. */
    String add(String base, Type type) {
        return add(base, type, null);
    }

    /** A subtree may write a key for which its caller gave a value. Here that needs a key of the caller's, which starts with that value. */
    void giveKeysForWrittenValues(ForeignNode call, ForeignTree callee) {
        for (String port : List.copyOf(call.ports.keySet())) {
            ForeignNode.Given given = requireNonNull(call.ports.get(port));
            KeyUses uses = survey.of(callee, port);
            if (!given.isKey()
                    && !given.isUnset()
                    && uses.isInScript
                    && survey.written(callee).contains(port)) {
                Json initial = uses.type() == Type.TEXT
                        ? Json.of(given.text())
                        : PortValues.read(given.text(), uses.type()).orElse(null);
                call.ports.put(port, new ForeignNode.Given("_" + add(port, uses.type(), initial), true));
            }
        }
    }

    private String add(String base, Type type, @Nullable Json initial) {
        String name = Documents.unique(
                ForeignTree.usableKey(base),
                each -> taken.contains(each) || taken.contains("_" + each) || !ForeignTree.isUsableKey(each));
        taken.addAll(List.of(name, "_" + name));
        tree.fixedKeys.put("_" + name, new ForeignTree.FixedKey(name, type, true, initial));
        return name;
    }

    private void fix(String key) {
        boolean isWritten = survey.written(tree).contains(key);
        tree.fixedKeys.put(
                key, new ForeignTree.FixedKey(nameFor(key), survey.of(tree, key).type(), isWritten, null));
    }

    private String nameFor(String key) {
        if (survey.isMain(tree) && key.startsWith(ImportedAttributes.GLOBAL)) {
            ForeignTree.FixedKey plain = tree.fixedKeys.get(key.substring(1));
            if (plain != null) {
                return plain.name();
            }
        }
        if (ForeignTree.isUsableKey(key)) {
            return key;
        }
        return Documents.unique(ForeignTree.usableKey(key), name -> !taken.add(name));
    }
}
