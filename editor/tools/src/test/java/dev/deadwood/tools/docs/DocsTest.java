package dev.deadwood.tools.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.value.Point;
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
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
    private static final Path ROOT = Path.of(System.getProperty("deadwood.root"));

    private static final Path SELF = Path.of("src/test/java/dev/deadwood/tools/docs/DocsTest.java");

    private static final class Monster {
        double hunger = 9;
        int growls;

        boolean growl() {
            return ++growls > 0;
        }

        boolean chew(double bite) {
            hunger -= bite;
            return hunger <= 0;
        }
    }

    @Test
    void theReferencePagesAreUpToDate() throws IOException {
        Map<String, String> pages = new TreeMap<>(Map.of(
                "docs/reference/nodes.md",
                ReferencePages.nodes(),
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
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")))
                    .toList()) {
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
    }

    @Test
    void theTreeExampleHasNoErrors() throws IOException {
        assertThat(Samples.inline("t.tree.json", example("designers/trees.md", "json"))
                        .problems())
                .isEmpty();
    }

    @Test
    void theEmbeddingExampleRuns(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("deadwood.json"), "{}");
        Files.writeString(folder.resolve("game.nodes.json"), example("programmers/embedding.md", "json"));
        Files.writeString(folder.resolve("monster.tree.json"), """
                {"blackboard": {"appetite": {"type": "number"}}, "root": {"id": "a", "type": "sequence", "when": "self.hunger > appetite",
                  "children": [{"id": "b", "type": "growl"}, {"id": "c", "type": "eat"}]}}""");
        Monster ogre = new Monster();
        int seed = 1;

        Bindings<Monster> bindings = new Bindings<Monster>()
                .numberProperty("hunger", monster -> monster.hunger)
                .action("growl", call -> call.self().growl())
                .task("eat", call -> call.self().chew(call.number("bite")) ? Status.SUCCESS : Status.RUNNING);
        Program<Monster> brain = Project.load(folder).compile("monster", bindings);
        Population<Monster> monsters = new Population<>(seed);
        monsters.add(0, ogre, brain).set("appetite", 5);
        for (int tick = 0; tick < 100; tick++) {
            monsters.tick(tick / 20.0);
        }

        assertThat(List.of(ogre.hunger, ogre.growls)).containsExactly(0.0, 1);
        assertThat(Files.readString(SELF)).containsIgnoringWhitespaces(example("programmers/embedding.md", "java"));
    }

    @Test
    void theExampleOfWholeCreaturesRuns() throws IOException {
        Path folder = ROOT.resolve("samples/horde");
        Space space = new OpenField(1 / 20.0);
        List<LifeEvent> events = new ArrayList<>();
        int seed = 1;

        Life life = new Life(space, seed, 1);
        Project.load(folder).loadInto(life, new Bindings<Object>());
        life.onEvent(events::add);
        Being grunt = life.births.spawn("grunt", new Point(3, 4), "grunts", newcomer -> {});
        life.combat.hurt(grunt, null, 100, "fall");
        for (int tick = 0; tick < 100; tick++) {
            life.tick(tick / 20.0);
        }

        assertThat(events)
                .extracting(LifeEvent::kind)
                .containsSubsequence(
                        LifeEvent.Kind.SPAWN, LifeEvent.Kind.DEATH, LifeEvent.Kind.EFFECT, LifeEvent.Kind.REMOVE);
        assertThat(Files.readString(SELF))
                .containsIgnoringWhitespaces(
                        examples("programmers/embedding.md", "java").get(1));
    }

    @Test
    void theOtherEnginesExamplesComeFromTheProgramsThatAreRun() throws IOException {
        assertThat(Files.readString(ROOT.resolve("runtime/csharp/Samples~/Patrol.cs")))
                .containsIgnoringWhitespaces(example("programmers/unity.md", "csharp"));
        assertThat(Files.readString(ROOT.resolve("runtime/typescript/examples/patrol.ts")))
                .containsIgnoringWhitespaces(example("programmers/typescript.md", "ts"));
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

    private static String example(String page, String language) throws IOException {
        return examples(page, language).get(0);
    }

    /** A page's blocks of code in a language. */
    private static List<String> examples(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(ROOT.resolve("docs").resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
