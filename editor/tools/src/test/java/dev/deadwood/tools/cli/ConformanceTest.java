package dev.deadwood.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.BuiltInNodes;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ConformanceTest {
    static List<Path> cases() throws IOException {
        try (Stream<Path> files = Files.list(Terminal.ROOT.resolve("runtime/conformance"))) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void printsWhatTheCaseExpects(Path file) throws IOException {
        Terminal trace = Terminal.run("trace", file);

        assertThat(trace.err()).isEmpty();
        assertThat(trace.status()).isZero();
        assertThat(trace.out().lines())
                .isNotEmpty()
                .containsExactlyElementsOf(read(file).texts("expect"));
    }

    @Test
    void everyNodeThatNeedsNoWorldHasACase() throws IOException {
        Set<String> used = new HashSet<>();
        for (Path file : cases()) {
            new Tree(read(file).object("tree")).nodes().forEach(node -> used.add(node.type()));
        }

        assertThat(used)
                .containsAll(BuiltInNodes.ALL.stream().map(NodeType::name).toList());
    }

    private static Json.Obj read(Path file) throws IOException {
        return (Json.Obj) JsonReader.parse(Files.readString(file));
    }
}
