package dev.deadwood.tools.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.schema.JsonSchemas;
import dev.deadwood.tools.cli.Usages;
import dev.deadwood.tools.run.scenario.ScenarioRun;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocsTest {
    private static final Path ROOT = Path.of(System.getProperty("deadwood.root"));

    @Test
    void theReferencePagesAreUpToDate() throws IOException {
        Map<String, String> pages = new TreeMap<>(Map.of(
                "docs/reference/nodes.md",
                ReferencePages.nodes(),
                "docs/reference/library.md",
                ReferencePages.library(),
                "docs/reference/fields.md",
                ReferencePages.fields(),
                "docs/reference/commands.md",
                Usages.refresh(Files.readString(ROOT.resolve("docs/reference/commands.md")))));
        JsonSchemas.of(Vocabularies.BUILT_IN).forEach((name, text) -> pages.put("schemas/" + name, text));
        for (Map.Entry<String, String> page : pages.entrySet()) {
            if (System.getProperty("docs.update") != null) {
                Files.writeString(ROOT.resolve(page.getKey()), page.getValue());
            }
            assertThat(Files.readString(ROOT.resolve(page.getKey())))
                    .as("run mvn verify -Ddocs.update")
                    .isEqualTo(page.getValue());
        }
    }

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        for (Path page : pages()) {
            for (Matcher link = Pattern.compile("]\\(([^)#]*)#?([^)]*)\\)").matcher(Files.readString(page));
                    link.find(); ) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).exists();
                if (!link.group(2).isEmpty()) {
                    assertThat(Files.readAllLines(target))
                            .map(line -> line.toLowerCase(Locale.ROOT)
                                    .replaceAll("[^\\w# -]", "")
                                    .replace(' ', '-'))
                            .as(page + " " + link.group())
                            .contains("##-" + link.group(2));
                }
            }
        }
    }

    @Test
    void theTreeExampleHasNoErrors() throws IOException {
        assertThat(Samples.inline("t.tree.json", example("designers/trees.md", "json"))
                        .problems())
                .isEmpty();
    }

    /** These folders are compiled and run with the engines, and {@link EmbeddingExamplesTest} runs its own code. */
    @ParameterizedTest
    @CsvSource({
        "java, editor/tools/src/test/java/dev/deadwood/tools/docs",
        "csharp, runtime/csharp/Samples~",
        "ts, runtime/typescript/examples"
    })
    void everyCodeSampleComesFromAProgramThatIsRun(String language, String folder) throws IOException {
        StringBuilder programs = new StringBuilder();
        try (Stream<Path> files = Files.list(ROOT.resolve(folder))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                programs.append(Files.readString(file));
            }
        }
        List<String> samples = new ArrayList<>();
        for (Path page : pages()) {
            samples.addAll(examples(page, language));
        }
        assertThat(samples)
                .isNotEmpty()
                .allMatch(sample -> withoutSpaces(programs.toString()).contains(withoutSpaces(sample)));
    }

    @Test
    void theIndexListsEveryPage() throws IOException {
        Path docs = ROOT.resolve("docs");
        Path cookbook = docs.resolve("cookbook");
        for (Path page : pages()) {
            if (page.startsWith(docs) && !page.endsWith("README.md")) {
                Path folder = page.startsWith(cookbook) ? cookbook : docs;
                assertThat(folder.resolve("README.md"))
                        .content()
                        .contains("(" + folder.relativize(page).toString().replace('\\', '/') + ")");
            }
        }
    }

    @Test
    void theExamplesOfSingleNodesHaveNoErrors() throws IOException {
        String tree =
                "{`blackboard`: {`target`: {`type`: `entity`}, `lastMeal`: {`type`: `entity`}}, `root`: {`id`: `r`, `type`: `sequence`, `children`: [%s, %s]}}";
        assertThat(Samples.inline(
                                "t.tree.json",
                                tree.formatted(
                                        examples(ROOT.resolve("docs/designers/trees.md"), "json")
                                                .get(1),
                                        examples(ROOT.resolve("docs/designers/creatures.md"), "json")
                                                .get(1)),
                                "chase.tree.json",
                                "{`blackboard`: {`speed`: {`type`: `number`, `parameter`: true}, `caught`: {`type`: `entity`, `result`: true}}, `root`: {`id`: `r`, `type`: `idle`}}",
                                "archer.creature.json",
                                example("designers/creatures.md", "json"),
                                "imp.creature.json",
                                "{`variables`: {`master`: {`type`: `entity`}}}")
                        .problems())
                .isEmpty();
    }

    @Test
    void theExamplesOfSensesQueriesAttacksAndClaimsHaveNoProblems() throws IOException {
        List<String> combat = examples("designers/combat.md", "json");
        String tree =
                "{`blackboard`: {`spot`: {`type`: `point`}}, `root`: {`id`: `r`, `type`: `sequence`, `children`: [%s, %s, %s]}}";
        assertThat(Samples.inline(
                                "t.tree.json",
                                tree.formatted(
                                        example("designers/queries.md", "json"),
                                        combat.get(0),
                                        example("designers/squads.md", "json")),
                                "guard.creature.json",
                                example("designers/senses.md", "json"),
                                "arrows.projectile.json",
                                combat.get(1),
                                "poison.effect.json",
                                combat.get(2))
                        .problems())
                .isEmpty();
    }

    @Test
    void theScenarioExamplePasses() throws IOException {
        SourceFile file = SourceFile.read(
                "s.scenario.json",
                ScenarioSchema.KIND,
                example("designers/debugging.md", "json").getBytes(StandardCharsets.UTF_8));

        assertThat(ScenarioRun.of(file, Samples.load("village"), done -> true)
                        .orElseThrow()
                        .failures())
                .isEmpty();
    }

    static String example(String page, String language) throws IOException {
        return examples(page, language).get(0);
    }

    static List<String> examples(String page, String language) throws IOException {
        return examples(ROOT.resolve("docs").resolve(page), language);
    }

    /** A page's blocks of code in a language. */
    private static List<String> examples(Path page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of("README.md", "CONTRIBUTING.md").map(ROOT::resolve),
                            docs.filter(file -> file.toString().endsWith(".md")))
                    .toList();
        }
    }

    private static String withoutSpaces(String code) {
        return code.replaceAll("\\s", "");
    }
}
