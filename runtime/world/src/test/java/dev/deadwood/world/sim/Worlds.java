package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.world.plan.WorldSchema;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Worlds from the samples, or written inline with a backquote for each double quote. */
final class Worlds {
    private static final List<FileFormat> KINDS =
            Stream.concat(FileFormat.CORE.stream(), Stream.of(WorldSchema.KIND)).toList();

    private Worlds() {}

    static SourceProject sample(String name) {
        return SourceProject.of(
                ProjectFolder.read(Path.of(System.getProperty("deadwood.root"), "samples", name), KINDS));
    }

    static SourceProject project(String... pathsAndContents) {
        return SourceProject.of(IntStream.range(0, pathsAndContents.length / 2)
                .mapToObj(i -> file(pathsAndContents[2 * i], pathsAndContents[2 * i + 1]))
                .toList());
    }

    /** A list that takes the world's faults and caps from now on. */
    static List<LifeEvent> troubles(World world) {
        List<LifeEvent> troubles = new ArrayList<>();
        world.onEvent(event -> {
            if (event.isTrouble()) {
                troubles.add(event);
            }
        });
        return troubles;
    }

    static SourceFile file(String path, String text) {
        return SourceFile.read(
                path,
                FileFormat.find(path, KINDS).orElseThrow(),
                text.replace('`', '"').getBytes(StandardCharsets.UTF_8));
    }

    /** The project with a piece of one file's text replaced. */
    static SourceProject edit(SourceProject project, String path, String from, String to) {
        String text = project.file(path).orElseThrow().json().toString();
        assertThat(text).contains(from.replace('`', '"'));
        return project.with(file(path, text.replace(from.replace('`', '"'), to)));
    }

    static World start(SourceProject project, int seed, int threads) {
        return new World(project, worldOf(project), seed, threads);
    }

    static SourceFile worldOf(SourceProject project) {
        return Stream.of("village", "horde")
                .flatMap(name -> project.find(WorldSchema.KIND, name).stream())
                .findFirst()
                .orElse(project.files(WorldSchema.KIND).get(0));
    }

    static World run(World world, double seconds) {
        for (int i = 0; i < world.tickRate().ticks(seconds); i++) {
            world.tick();
        }
        return world;
    }

    /** A map on which H is a creature with this root, and each P one with no brain. */
    static SourceProject arena(String root, String... rows) {
        List<String> placed = new ArrayList<>();
        for (char symbol : "HP".toCharArray()) {
            for (int y = 0; y < rows.length; y++) {
                for (int x = rows[y].indexOf(symbol); x >= 0; x = rows[y].indexOf(symbol, x + 1)) {
                    placed.add("{`creature`: `" + (symbol == 'H' ? "hunter" : "prey") + "`, `at`: [" + (x + 0.5) + ", "
                            + (y + 0.5) + "]}");
                }
            }
        }
        return SourceProject.of(List.of(
                file(
                        "hunter.tree.json",
                        "{`blackboard`: {`it`: {`type`: `entity`}, `spot`: {`type`: `point`}}, `root`: " + root + "}"),
                file("hunter.creature.json", "{`brain`: `hunter`}"),
                file("prey.creature.json", "{`tags`: [`prey`], `attributes`: {`maxHealth`: 5}}"),
                file(
                        "w.world.json",
                        "{`legend`: {`H`: {}, `P`: {}, `D`: {`kind`: `door`}, `+`: {`kind`: `wall`, `low`: true}}, `tiles`: [`"
                                + String.join("`, `", rows) + "`], `creatures`: " + placed + "}")));
    }
}
