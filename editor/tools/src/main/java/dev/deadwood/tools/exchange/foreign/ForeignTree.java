package dev.deadwood.tools.exchange.foreign;

import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.tools.model.document.Documents;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tree as another tool's file has it. */
public final class ForeignTree {
    public final Place place;
    public final String title;
    public final List<ForeignNode> detached = new ArrayList<>();
    public final Map<String, String> kept = new TreeMap<>();

    /** The keys that its file declares as ports. */
    public final Map<String, ForeignType.Port> ports = new LinkedHashMap<>();

    /** The keys that a reader has put into expressions, by what the other tool calls them. */
    public final Map<String, FixedKey> fixedKeys = new LinkedHashMap<>();

    public String note = "";
    public @Nullable ForeignNode root;

    /** The name of its file in the project. */
    String name = "";

    /** Every key that it names, and those of them that it writes and that a caller passes. */
    final Set<String> keys = new LinkedHashSet<>();

    final Set<String> written = new HashSet<>();
    final Set<String> passed = new HashSet<>();

    private final Set<String> ownKeys = new HashSet<>();

    /** A key whose name here and whose type are settled. */
    public record FixedKey(
            String name,
            Type type,
            boolean isWritten,
            @Nullable Json initial) {}

    public ForeignTree(Place place, String title) {
        this.place = place;
        this.title = title;
    }

    /** Whether a key can keep its name here. */
    public static boolean isUsableKey(String name) {
        return Lexer.isName(name) && !name.equals("tree");
    }

    /** The nearest name that a key can have here. */
    public static String usableKey(String name) {
        String plain = name.replaceAll("[^\\p{L}\\p{N}_]", "_");
        return isUsableKey(plain) ? plain : "_" + plain;
    }

    /** A name for a key that the translation needs. No subtree shares it. */
    public String newKey(String purpose) {
        return Documents.unique("_" + purpose, key -> !ownKeys.add(key));
    }

    /** These nodes and all below them, with the nodes of the trees that they run. */
    public static List<ForeignNode> reachedFrom(List<ForeignNode> tops) {
        Set<ForeignTree> seen = new HashSet<>();
        List<ForeignNode> reached = new ArrayList<>();
        tops.forEach(top -> top.collect(reached));
        for (int i = 0; i < reached.size(); i++) {
            ForeignTree callee = reached.get(i).callee;
            if (callee != null && callee.root != null && seen.add(callee)) {
                callee.root.collect(reached);
            }
        }
        return reached;
    }

    /** Every node, parents first. */
    public List<ForeignNode> nodes() {
        List<ForeignNode> all = new ArrayList<>();
        Stream.concat(Stream.ofNullable(root), detached.stream()).forEach(top -> top.collect(all));
        return all;
    }
}
