package dev.deadwood.tools.run.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.world.sim.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class HotReloadTest {
    /** The editor's own random edits, valid or not, reach a running world; every node that began to run ends exactly once. */
    @Property(tries = 25, seed = "1")
    void underRandomEditsStartsAndHaltsStayBalanced(@ForAll long seed) {
        Random random = new Random(seed);
        SourceProject project = Samples.load(seed % 2 == 0 ? "patrol" : "horde");
        SourceFile file = ProjectCheck.defaultWorld(project, Path.of("horde")).orElseThrow();
        World world = new World(project, file, 0, 1);
        Set<String> running = new HashSet<>();
        Set<String> everRan = new HashSet<>();
        List<String> faults = new ArrayList<>();
        world.onEvent(event -> {});
        world.life().watchWith(id -> new NodeObserver() {
            @Override
            public void returned(CompiledNode node, RunState run, boolean entering, Status status) {
                String key = id + " " + node.info().path();
                boolean sound = !node.children().isEmpty()
                        || (entering
                                ? status != Status.RUNNING || running.add(key)
                                : status != Status.RUNNING || running.contains(key));
                everRan.addAll(running);
                if (!sound) {
                    faults.add("started twice, or ran unstarted: " + key);
                }
                if (status != Status.RUNNING) {
                    running.remove(key);
                }
            }

            @Override
            public void halted(CompiledNode node, RunState run) {
                if (node.children().isEmpty()
                        && !running.remove(id + " " + node.info().path())) {
                    faults.add("halted unstarted: " + node.info());
                }
            }
        });
        int reloads = 0;
        for (int turn = 0; turn < 30; turn++) {
            IntStream.range(0, 12).forEach(tick -> world.tick());
            SourceProject edited = edit(project, random);
            try {
                world.reload(edited, World.plan(edited, file));
                project = edited;
                reloads++;
            } catch (ProblemException invalid) {
                assertThat(invalid.problems()).isNotEmpty();
            }
        }
        assertThat(everRan).isNotEmpty();
        List.copyOf(world.life().beings()).forEach(world.life().deaths::remove);
        assertThat(faults).isEmpty();
        assertThat(running).isEmpty();
        assertThat(reloads).isGreaterThan(5);
    }

    private static SourceProject edit(SourceProject project, Random random) {
        SourceFile tree = project.files(FileFormat.TREE)
                .get(random.nextInt(project.files(FileFormat.TREE).size()));
        List<OutlineEntry> entries = List.copyOf(new Outline(tree.json()).entries());
        OutlineEntry entry = entries.get(random.nextInt(entries.size()));
        String fresh = "n" + random.nextInt(1_000_000);
        Json.Obj node = entry.json();
        Json changed = switch (random.nextInt(5)) {
            case 0 -> node.with("id", fresh);
            case 1 ->
                Json.Obj.EMPTY
                        .with("id", fresh)
                        .with("type", "reactiveSelector")
                        .with("children", Json.of(List.of(node)));
            case 2 -> node.with("type", node.text("type").equals("sequence") ? "parallel" : "sequence");
            case 3 -> node.with("disabled", Json.of(!node.flag("disabled")));
            default -> node.with("while", "chance(0.95)");
        };
        return Documents.change(project, tree.path(), json -> entry.pointer().set(json, changed));
    }
}
