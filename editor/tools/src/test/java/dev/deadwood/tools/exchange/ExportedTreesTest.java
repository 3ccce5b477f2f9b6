package dev.deadwood.tools.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.project.BundleProject;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.exchange.bundle.Bundle;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A Java game that compiles the exported GameTrees in. */
class ExportedTreesTest {
    private static final String ODD_NAME = "\"a\\u0022 * 树";

    @TempDir
    Path folder;

    @Test
    void itRunsTheTreesOfItsOwnBundleWhateverTheyAreCalled() throws Exception {
        CompiledProgram<Object> program = bundleOf(project(1)).compile(ODD_NAME, withSourceOf(project(1)));
        Population<Object> population = new Population<>(0);
        Agent<Object> agent = population.add(0, "", program);

        population.tick(0);

        assertThat(program.hotTree().code()).isNotNull();
        assertThat(agent.get("n")).isEqualTo(1.0);
    }

    @Test
    void aTreeThatHasChangedSinceIsRefusedByName() throws Exception {
        GameLinker<Object> stale = withSourceOf(project(1));

        assertThatThrownBy(() -> bundleOf(project(2)).compile(ODD_NAME, stale))
                .isInstanceOf(ProblemException.class)
                .hasMessageContainingAll("another version of the tree `" + ODD_NAME + "`", "Export again");
        assertThat(bundleOf(project(2)).compile("other", stale).hotTree().code())
                .isNotNull();
    }

    @Test
    void aPropertyOfAnotherTypeMakesAnotherTree() throws Exception {
        Function<String, SourceProject> withType = type -> Samples.inline(
                "g.nodes.json",
                "{`properties`: [{`name`: `p`, `type`: `" + type + "`}]}",
                "t.tree.json",
                "{`root`: {`id`: `a`, `type`: `succeed`, `when`: `self.p == self.p`}}");
        GameLinker<Object> stale = withSourceOf(withType.apply("number")).boolProperty("p", self -> true);

        assertThatThrownBy(() -> bundleOf(withType.apply("bool")).compile("t", stale))
                .hasMessageContaining("another version of the tree `t`");
    }

    @Test
    void aTreeWithAsManyDeepConstantsAsAreAllowedCompiles() throws Exception {
        String leaves = IntStream.range(0, 1450)
                .mapToObj(i -> "{`id`: `x" + i + "`, `type`: `succeed`, `when`: `word == 'w" + i + "'"
                        + " && on".repeat(8) + "`}")
                .collect(Collectors.joining(", "));
        SourceProject project = Samples.inline(
                "t.tree.json",
                "{`blackboard`: {`word`: {`type`: `text`}, `on`: {`type`: `bool`}}, `root`: {`id`: `r`, `type`: `selector`, `children`: ["
                        + leaves + "]}}");

        assertThat(bundleOf(project)
                        .compile("t", withSourceOf(project))
                        .hotTree()
                        .code())
                .isNotNull();
    }

    /** HotSpot would leave a longer one to its own interpreter. */
    @Test
    void noMethodOfAWideNodeHasMoreThan8000Bytes() throws Exception {
        String wait = "{`id`: `w#`, `type`: `wait`, `while`: `time() > #`, `args`: {`seconds`: 1}}";
        String goal = "{`id`: `g#`, `type`: `goal`, `args`: {`priority`: #, `controls`: [`move`]}, `children`: [" + wait
                + "]}";
        List<String> files = new ArrayList<>();
        for (int count = 6; count <= 20; count += 2) {
            files.addAll(List.of("reactive" + count + ".tree.json", treeOf("reactiveSelector", wait, count)));
            files.addAll(List.of("goals" + count + ".tree.json", treeOf("goals", goal, count)));
        }
        withSourceOf(Samples.inline(files.toArray(String[]::new)));

        StringWriter listing = new StringWriter();
        try (Stream<Path> classes = Files.list(folder.resolve("deadwood/generated"))) {
            String[] arguments = Stream.concat(Stream.of("-p", "-c"), classes.map(Path::toString))
                    .toArray(String[]::new);
            java.util.spi.ToolProvider.findFirst("javap")
                    .orElseThrow()
                    .run(new PrintWriter(listing), new PrintWriter(listing), arguments);
        }

        assertThat(Pattern.compile("(?m)^ +(\\d+): [a-z]")
                        .matcher(listing.toString())
                        .results()
                        .mapToInt(offset -> Integer.parseInt(offset.group(1)))
                        .max()
                        .orElseThrow())
                .isBetween(1000, 8000);
    }

    @Test
    void aBuiltInThatTheGameReplacesRunsTheGamesCode() throws Exception {
        List<String> calls = new ArrayList<>();
        GameLinker<Object> bindings = withSourceOf(project(1)).task("wait", call -> {
            calls.add("wait " + call.number("seconds"));
            return Status.RUNNING;
        });
        CompiledProgram<Object> program = bundleOf(project(1)).compile("other", bindings);
        Population<Object> population = new Population<>(0);
        population.add(0, "", program);

        population.tick(0);
        assertThat(program.hotTree().generateNow()).isTrue();
        population.tick(5);

        assertThat(calls).containsExactly("wait 3.0", "wait 3.0");
    }

    @Test
    void theBenchmarksTypedClassIsWhatAnExportWrites() throws IOException {
        Path bench = Path.of(System.getProperty("deadwood.root"), "runtime/bench/src/main");
        String path = "java/deadwood/generated/GameNodes.java";
        String written = Bundle.export(SourceProject.load(bench.resolve("resources/monster")))
                .get(path);

        assertThat(withoutImports(Files.readString(bench.resolve(path))))
                .isEqualToIgnoringWhitespace(withoutImports(written));
    }

    private static String treeOf(String type, String child, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> child.replace("#", String.valueOf(i)))
                .collect(Collectors.joining(", ", "{`root`: {`id`: `r`, `type`: `" + type + "`, `children`: [", "]}}"));
    }

    private static String withoutImports(String source) {
        return source.replaceAll("import .*;", "");
    }

    private static SourceProject project(int step) {
        String set =
                "{`blackboard`: {`n`: {`type`: `number`}}, `root`: {`id`: `x\\\\u000a*/\\n`, `type`: `set`, `args`: {`key`: `n`, `value`: `=n + "
                        + step + "`}}}";
        return Samples.inline(
                ODD_NAME + ".tree.json",
                set,
                "other.tree.json",
                "{`root`: {`id`: `w`, `type`: `wait`, `args`: {`seconds`: 3}}}");
    }

    private static BundleProject bundleOf(SourceProject project) {
        return new BundleProject(Bundle.export(project).get(Bundle.FILE).getBytes(StandardCharsets.UTF_8));
    }

    private GameLinker<Object> withSourceOf(SourceProject project) throws Exception {
        Path source = Files.writeString(
                folder.resolve("GameTrees.java"), Bundle.export(project).get("java/deadwood/generated/GameTrees.java"));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-encoding",
                                "UTF-8",
                                "-proc:none",
                                "-d",
                                folder.toString(),
                                source.toString()))
                .isZero();
        Bindings<Object> bindings = new Bindings<>();
        new URLClassLoader(new URL[] {folder.toUri().toURL()})
                .loadClass("deadwood.generated.GameTrees")
                .getMethod("use", Bindings.class)
                .invoke(null, bindings);
        return Facades.unwrap(bindings);
    }
}
