package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.look.Icons;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.project.Vocabularies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A built-in node is declared in its one file, and everything else learns of it from there. */
class NodeDeclarationsTest {
    private static final Path ROOT = Path.of(System.getProperty("deadwood.root"));
    private static final Map<String, NodeType> TYPES = Vocabularies.BUILT_IN.nodes();
    /** The last reads gdx-ai's files, whose own keywords include sequence, selector and subtree. */
    private static final Set<String> DECLARING_PACKAGES = Set.of("node", "verb", "gdx");

    /** A text that is a word, or that starts with one and a dot, as in {@code "spawn.creature"}. */
    private static final Pattern LITERAL = Pattern.compile("\"(\\w+)[\".]");

    private static final Pattern MENTIONS_A_TYPE = Pattern.compile("\\btype\\b");

    @Test
    void noOtherFileNamesANodeTypeInAString() throws IOException {
        List<String> found = new ArrayList<>();
        for (Path file : otherSources()) {
            for (String line : Files.readAllLines(file)) {
                if (LITERAL.matcher(line).results().anyMatch(literal -> namesANodeType(literal.group(1), line))) {
                    found.add(file.getFileName() + ": " + line.strip());
                }
            }
        }
        assertThat(found)
                .as("Declare a property in the NodeType, or refer to the type's constant")
                .isEmpty();
    }

    @Test
    void everyDeclaredIconExists() {
        assertThat(TYPES.values())
                .filteredOn(type -> type.editorInfo().icon() != null)
                .isNotEmpty()
                .allSatisfy(type -> assertThat(Icons.of(type).getDescription())
                        .endsWith("-" + type.editorInfo().icon()));
    }

    /** Most names are also plain words, such as {@code damage}, so those count only on a line that speaks of a type. */
    private static boolean namesANodeType(String word, String line) {
        // A death config has a field named playSound.
        if (!TYPES.containsKey(word) || word.equals("playSound")) {
            return false;
        }
        boolean isCamelCase = !word.equals(word.toLowerCase(Locale.ROOT));
        return isCamelCase
                || Set.of("sequence", "selector", "subtree").contains(word)
                || MENTIONS_A_TYPE.matcher(line).find();
    }

    private static List<Path> otherSources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("runtime/core", "runtime/world", "editor/tools", "editor/app")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(module + "/src/main/java"))) {
                files.filter(file -> file.toString().endsWith(".java"))
                        .filter(file -> !DECLARING_PACKAGES.contains(
                                file.getParent().getFileName().toString()))
                        .forEach(sources::add);
            }
        }
        return sources;
    }
}
