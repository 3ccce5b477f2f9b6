package dev.deadwood.tools.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.project.BundleProject;
import dev.deadwood.core.internal.project.GameProject;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.exchange.bundle.Bundle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundleTest {
    @TempDir
    Path folder;

    @Test
    void aBundleHasOnlyWhatJsonUtilityReads() {
        Map<String, Set<Object>> shapes = new TreeMap<>();
        collect(
                "",
                JsonReader.parse(Export.of(Samples.load("village"), Export.Format.BUNDLE)
                        .files()
                        .get(Bundle.FILE)),
                shapes);

        assertThat(shapes).hasSizeGreaterThan(150).allSatisfy((path, seen) -> {
            assertThat(seen).as(path).hasSize(1).doesNotContain(Json.Null.class);
            assertThat(path).matches("(\\.[a-zA-Z]+(\\[])?){0,7}");
        });
    }

    @Test
    void javaRunsFromABundleAsFromTheFiles() {
        SourceProject village = Samples.load("village");
        BundleProject bundle =
                new BundleProject(Bundle.export(village).get(Bundle.FILE).getBytes(StandardCharsets.UTF_8));

        assertThat(eventsOf(bundle)).hasSizeGreaterThan(50).isEqualTo(eventsOf(village));
        assertThat(bundle.creature("zombie")).isEqualTo(village.creature("zombie"));
    }

    @Test
    void whatIsNoBundleOfThisVersionIsRefusedWithTheCure() {
        String good = Bundle.export(Samples.load("patrol")).get(Bundle.FILE);

        assertThatThrownBy(() -> load("{}")).hasMessageContaining("not a bundle");
        assertThatThrownBy(() -> load("{\"format\": 1, \"attributes\": [], \"sources\": []}"))
                .hasMessageContainingAll("has format 1", "Export it again");
        assertThatThrownBy(() -> load(good.replace("\"ops\":[", "\"ops\":[7,")))
                .hasMessageContainingAll("damaged", "Export it again");
    }

    @Test
    void oneWrongNumberIsNoticed() {
        String good = Bundle.export(Samples.load("patrol")).get(Bundle.FILE);

        assertThatThrownBy(() -> load(good.replace("\"size\":[", "\"size\":[2000000")))
                .hasMessageContaining("damaged");
    }

    @Test
    void theVillageIsSmall() {
        assertThat(Bundle.export(Samples.load("village")).get(Bundle.FILE).getBytes(StandardCharsets.UTF_8).length)
                .isLessThan(250_000);
    }

    private static BundleProject load(String bundle) {
        return new BundleProject(bundle.getBytes(StandardCharsets.UTF_8));
    }

    /** What happens when one of each creature of the village stands in a row. */
    private static List<String> eventsOf(GameProject project) {
        List<String> events = new ArrayList<>();
        LifeSimulation life = new LifeSimulation(new OpenField(0.05), 1, 1);
        project.loadInto(life, Linker.NONE);
        life.onEvent(event -> events.add(event.toString()));
        life.content()
                .creatures()
                .keySet()
                .forEach(name -> life.births.spawn(name, new Point(life.beings().size(), 3), "", born -> {}));
        for (int tick = 0; tick < 1200; tick++) {
            life.tick(tick / 20.0);
        }
        return events;
    }

    @Test
    void theListNamesWhatIsUsedAndTheDeclarationsCompileWhateverThingsAreCalled() throws IOException {
        new ExportFolder(folder, Export.of(Awkward.PROJECT, Export.Format.BUNDLE), folder).write();

        assertThat(folder.resolve("required.txt"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo("The game must supply:\nproperty \"饥饿\"\ntask \"eat\"\n");
        assertThat(compile("")).isEmpty();
    }

    @Test
    void aMissingOrMistypedBindingDoesNotCompile() throws IOException {
        new ExportFolder(folder, Export.of(Awkward.PLAIN, Export.Format.BUNDLE), folder).write();
        String game =
                "class Game extends deadwood.generated.GameNodes<String> { public double hunger(String it) { return 1; } %s }";
        String eat =
                "public dev.deadwood.core.engine.Status eat(dev.deadwood.core.engine.Call<String> call, %s bite) { return null; }";

        assertThat(compile(game.formatted(eat.formatted("double")))).isEmpty();
        assertThat(compile(game.formatted(eat.formatted("String")))).contains("does not override abstract method eat");
        assertThat(compile(game.formatted(""))).contains("does not override abstract method eat");
    }

    /** What javac says of the declarations and a game's source. */
    private String compile(String game) throws IOException {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        said,
                        said,
                        "-encoding",
                        "UTF-8",
                        "-proc:none",
                        "-d",
                        folder.resolve("classes").toString(),
                        folder.resolve("java/deadwood/generated/GameNodes.java").toString(),
                        Files.writeString(folder.resolve("Game.java"), game).toString());
        return said.toString(StandardCharsets.UTF_8);
    }

    private static void collect(String path, Json json, Map<String, Set<Object>> shapes) {
        shapes.computeIfAbsent(path, any -> new HashSet<>())
                .add(json instanceof Json.Obj object ? fixedFields(object) : json.getClass());
        if (json instanceof Json.Obj object) {
            object.members().forEach((name, member) -> collect(path + "." + name, member, shapes));
        } else if (json instanceof Json.Arr array) {
            array.items().forEach(item -> collect(path + "[]", item, shapes));
        }
    }

    /** A flag may be left out, which JsonUtility reads as false. */
    private static List<String> fixedFields(Json.Obj object) {
        return object.members().keySet().stream()
                .filter(name -> !(object.get(name) instanceof Json.Bool))
                .sorted()
                .toList();
    }
}
