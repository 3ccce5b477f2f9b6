package dev.deadwood.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps {@code api.txt} equal to the signatures that games can use, so that any change to them shows in a diff. */
class PublicApiTest {
    private static final Path LISTING = Path.of("api.txt");
    private static final Path SOURCES = Path.of("src/main/java");
    /** What every record, enum or object has. */
    private static final Set<String> IMPLICIT = Set.of("equals", "hashCode", "toString", "valueOf", "values");

    @Test
    void theListingIsUpToDate() throws Exception {
        if (System.getProperty("docs.update") != null) {
            Files.write(LISTING, signatures());
        }
        assertThat(signatures())
                .as("run mvn verify -Ddocs.update")
                .containsExactlyElementsOf(Files.readAllLines(LISTING));
    }

    @Test
    void noSignatureMentionsAnInternalType() throws Exception {
        assertThat(signatures()).isNotEmpty().noneMatch(line -> line.contains("internal."));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../samples/libgdx-game", "../bench", "../nbt"})
    void gamesNeedNothingInternal(String module) throws IOException {
        assertThat(javaFiles(Path.of(module).resolve(SOURCES)))
                .isNotEmpty()
                .allSatisfy(
                        file -> assertThat(file).content(StandardCharsets.UTF_8).doesNotContain("core.internal"));
    }

    private static List<String> signatures() throws IOException, ClassNotFoundException {
        List<String> lines = new ArrayList<>();
        for (Path file : javaFiles(SOURCES)) {
            String name =
                    SOURCES.relativize(file).toString().replace(".java", "").replaceAll("[/\\\\]", ".");
            if (!name.contains(".internal.") && !name.endsWith("package-info")) {
                describe(Class.forName(name), lines);
            }
        }
        return lines.stream()
                .map(line -> line.replaceAll("dev\\.deadwood\\.core\\.|java(\\.[a-z]+)+\\.", ""))
                .toList();
    }

    private static void describe(Class<?> type, List<String> lines) {
        if (!Modifier.isPublic(type.getModifiers())) {
            return;
        }
        lines.add(type.toGenericString());
        List<String> members = new ArrayList<>();
        Stream.of(type.getDeclaredFields()).forEach(field -> members.add(field.toGenericString()));
        Stream.of(type.getDeclaredConstructors()).forEach(constructor -> members.add(constructor.toGenericString()));
        Stream.of(type.getDeclaredMethods())
                .filter(method -> !method.isSynthetic() && !IMPLICIT.contains(method.getName()))
                .forEach(method -> members.add(method.toGenericString()));
        members.stream()
                .filter(member -> member.startsWith("public ") || member.startsWith("protected "))
                .map(member -> "    " + member.replace(" " + type.getName() + ".", " "))
                .sorted()
                .forEach(lines::add);
        Stream.of(type.getDeclaredClasses())
                .sorted(Comparator.comparing(Class::getName))
                .forEach(nested -> describe(nested, lines));
    }

    private static List<Path> javaFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }
}
