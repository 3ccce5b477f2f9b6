package dev.deadwood.tools.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.BundleProject;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.exchange.Export;
import dev.deadwood.tools.exchange.Import;
import dev.deadwood.tools.exchange.bundle.Bundle;
import dev.deadwood.tools.exchange.tiled.LevelImport;
import dev.deadwood.tools.model.asset.AssetException;
import dev.deadwood.tools.model.asset.FrameNumbers;
import dev.deadwood.tools.model.asset.TileNumbers;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.table.Csv;
import dev.deadwood.tools.model.table.NumberTable;
import dev.deadwood.tools.model.table.TableFile;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.DebugNames;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.HistoryTopic;
import dev.deadwood.tools.run.debug.WhyReport;
import dev.deadwood.tools.run.record.AgentSummary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPOutputStream;

/** What is fuzzed. Each takes any bytes, and may throw nothing but a refusal. CONTRIBUTING.md has the command. */
public final class Targets {
    private static final SourceProject EMPTY = Samples.inline("deadwood.json", "{}");
    private static final Json.Obj TREE = (Json.Obj) JsonReader.parse("""
        {"blackboard": {"n": {"type": "number"}, "p": {"type": "point"}, "l": {"type": "list<number>"}, "e": {"type": "entity"}, "t": {"type": "text"}},
         "root": {"id": "r", "type": "log"}}""");

    private static final SourceProject GUARDS = Samples.inline(
            "deadwood.json", "{}",
            "guard.creature.json", "{`brain`: `guard`}",
            "guard.tree.json", """
            {`blackboard`: {`speed`: {`type`: `number`, `parameter`: true}, `home`: {`type`: `point`, `parameter`: true},
              `stops`: {`type`: `list<point>`, `parameter`: true}}, `root`: {`id`: `r`, `type`: `idle`}}""");

    private Targets() {}

    /** Jazzer's entry. */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        run(System.getProperty("fuzz"), input);
    }

    static void run(String target, byte[] input) throws IOException {
        if (target.equals("expression")) {
            expression(new String(input, StandardCharsets.UTF_8));
            return;
        }
        if (target.equals("bundle")) {
            bundle(input);
            return;
        }
        if (target.equals("save")) {
            save(input);
            return;
        }
        if (target.equals("records")) {
            records(input);
            return;
        }
        if (target.equals("table")) {
            table(input);
            return;
        }
        if (target.equals("frames")) {
            new String(input, StandardCharsets.UTF_8).lines().forEach(Targets::numbers);
            return;
        }
        if (target.equals("script")) {
            run("xml", inScripts(input));
            return;
        }
        if (target.equals("formula")) {
            run("json", inFormulas(input));
            return;
        }
        Path file = Files.write(Files.createTempFile("fuzz", "." + target), input);
        try {
            if (LevelImport.ENDINGS.contains(target)) {
                level(file);
            } else {
                foreign(file);
            }
        } finally {
            Files.delete(file);
        }
    }

    /** A BehaviorTree.CPP file with the input as a statement and as a condition. */
    private static byte[] inScripts(byte[] input) {
        String code =
                new String(input, StandardCharsets.UTF_8).replace("&", "&amp;").replace("\"", "&quot;");
        return """
                <root BTCPP_format="4"><BehaviorTree ID="t"><Sequence>
                  <Script code="n := 1; s := 'x'; b := true"/><Script code="%1$s"/><ScriptCondition code="%1$s"/><Act _while="%1$s" to="{n}"/>
                </Sequence></BehaviorTree></root>""".formatted(code).getBytes(StandardCharsets.UTF_8);
    }

    /** A nested behavior3editor file with the input as a condition and as a number. */
    private static byte[] inFormulas(byte[] input) {
        return """
                {"root": {"id": 1, "name": "Sequence", "children": [
                  {"id": 2, "name": "Check", "args": {"value": %1$s}},
                  {"id": 3, "name": "Calculate", "args": {"value": %1$s}, "output": ["n"]}]}}""".formatted(Json.of(new String(input, StandardCharsets.UTF_8))).getBytes(StandardCharsets.UTF_8);
    }

    private static void expression(String source) {
        SourceProject project = EMPTY.with(SourceFile.of(
                "t.tree.json",
                FileFormat.TREE,
                Pointer.of("root", "args", "message").set(TREE, Json.of("=" + source))));
        if (project.problems().stream().noneMatch(Problem::isError)) {
            Bundle.export(project);
        }
    }

    private static void bundle(byte[] input) {
        try {
            new BundleProject(input).files();
        } catch (ProblemException refused) {
            assertThat(refused.problems()).hasSize(1);
        }
    }

    /** A table that is taken must leave a project with no errors, whose own table changes nothing. */
    private static void table(byte[] input) {
        SourceProject changed;
        try {
            changed = TableFile.apply("table", input, GUARDS).project();
        } catch (ProblemException refused) {
            assertThat(refused.problems()).isNotEmpty();
            return;
        }
        assertThat(changed.problems()).noneMatch(Problem::isError);
        assertThat(TableFile.apply(
                                "table",
                                Csv.bytes(NumberTable.ofCreatures(changed).csv()),
                                changed)
                        .changes())
                .isEmpty();
    }

    /** The input is a recording before it is packed. All that the editor shows of one that opens must work. */
    private static void records(byte[] input) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(input);
        }
        Path file = Files.write(Files.createTempFile("fuzz", ".dwrec"), packed.toByteArray());
        GameDebugger recording;
        try {
            recording = GameDebugger.open(file, Double.POSITIVE_INFINITY, Debugger.BUDGET);
        } catch (ProblemException refused) {
            assertThat(refused.problems()).hasSize(1);
            return;
        } finally {
            Files.delete(file);
        }
        recording.seek(Integer.MAX_VALUE);
        for (AgentSummary agent : recording.debugFrame().agents().all()) {
            recording.watch(agent.id());
            DebugFrame frame = recording.debugFrame();
            DebugNames names = new DebugNames(frame, UnaryOperator.identity());
            WhyReport report = frame.whyReport();
            List<CompiledNode> nodes =
                    report.program() == null ? List.of() : report.program().nodes();
            nodes.forEach(node ->
                    assertThat(names.fill(report.why(node).now()).toString()).isNotNull());
            frame.timeline()
                    .story()
                    .lines(agent.id(), Set.of(HistoryTopic.values()))
                    .forEach(line ->
                            assertThat(names.fill(line.text()).toString()).isNotNull());
        }
    }

    /** A save that is refused must change nothing, and one that is taken must run on and save again. */
    private static void save(byte[] input) {
        LifeSimulation life = Saves.LIFE;
        life.restart(0);
        life.births.spawn("grunt", new Point(1, 1), "", born -> {});
        byte[] before = life.save(Json.Obj.EMPTY);
        try {
            life.loadSave(LifeSimulation.openSave("save", input));
        } catch (ProblemException refused) {
            assertThat(life.save(Json.Obj.EMPTY)).isEqualTo(before);
            return;
        }
        for (int tick = 0; tick < 3; tick++) {
            life.tick(life.seconds() + 0.5);
        }
        life.loadSave(LifeSimulation.openSave("save", life.save(Json.Obj.EMPTY)));
    }

    /** Loaded only for the target that needs it. */
    private static final class Saves {
        static final LifeSimulation LIFE = new LifeSimulation(new OpenField(0.05), 0, 1);

        static {
            SourceProject.load(Path.of(System.getProperty("deadwood.root"), "samples/horde"))
                    .loadInto(LIFE, new GameLinker<>());
            LIFE.onEvent(event -> {});
        }
    }

    /** An import that is refused must blame the file that was given, and one that is taken must export again. */
    private static void foreign(Path file) {
        SourceProject imported;
        try {
            imported = Import.of(List.of(file), EMPTY).applyTo(EMPTY);
        } catch (ProblemException refused) {
            assertThat(refused.problems())
                    .allMatch(problem -> problem.place().file().equals(file.toString()));
            return;
        }
        if (!imported.files(FileFormat.TREE).isEmpty()) {
            Export.of(imported, Export.Format.BTCPP);
        }
    }

    /** A map that is taken must give a world whose fields are valid, and which the same import leaves as it is. */
    private static void level(Path file) {
        Path folder = file.resolveSibling("no-such-project");
        SourceFile world;
        try {
            LevelImport level = new LevelImport(file, GUARDS, folder);
            world = level.plan(level.layers()).world();
        } catch (ProblemException refused) {
            assertThat(refused.problems()).isNotEmpty();
            return;
        }
        Problems problems = new Problems();
        world.open(problems);
        assertThat(problems.list()).isEmpty();
        LevelImport again = new LevelImport(file, GUARDS.with(world), folder);
        assertThat(again.plan(again.layers()).world().json()).isEqualTo(world.json());
    }

    /** Frames must be within their sheet, and a row of tiles must survive being written. */
    private static void numbers(String text) {
        try {
            assertThat(FrameNumbers.parse(text, 16, "sheet.png")).allMatch(frame -> frame >= 0 && frame < 16);
        } catch (AssetException refused) {
            assertThat(refused.reason()).isNotNull();
        }
        try {
            String written = TileNumbers.write(TileNumbers.parse(text));
            assertThat(TileNumbers.write(TileNumbers.parse(written))).isEqualTo(written);
        } catch (AssetException refused) {
            assertThat(refused.reason()).isNotNull();
        }
    }
}
