package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.Programs;
import dev.deadwood.tools.exchange.ScriptedRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs random trees in behavior3js and here. The same leaves must be started and ticked in the same order, and halted in the same tick. */
class Behavior3ComparisonCheck {
    private static final int TREES = Integer.getInteger("trees", 300);
    private static final int TICKS = 20;

    private static final List<String> COMPOSITES = List.of("Sequence", "Priority", "MemSequence", "MemPriority");
    private static final List<String> LOOPS = List.of("Repeater", "RepeatUntilFailure", "RepeatUntilSuccess");
    private static final List<String> LEAVES = List.of("Succeeder", "Failer", "Runner");

    private final Random random = new Random(1);
    private final Map<String, Json> nodes = new HashMap<>();

    @TempDir
    Path folder;

    @Test
    void randomTreesRunAsInTheLibrary() throws IOException {
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < TREES; i++) {
            files.add(Files.writeString(folder.resolve("t" + i + ".json"), tree().toString()));
        }
        String[] runs = Programs.run(
                        folder,
                        "node",
                        Path.of("src/test/resources/behavior3/run.cjs").toAbsolutePath(),
                        Engines.TYPESCRIPT.resolve("node_modules/behavior3js"),
                        TICKS,
                        ScriptedRun.TICK_SECONDS * 1000,
                        files.stream().map(Path::getFileName).toList())
                .succeeded()
                .split("#\\R", -1);

        int compared = 0;
        for (int i = 0; i < TREES; i++) {
            List<String> expected = runs[i + 1].lines().toList();
            assertThat(haltsLast(ScriptedRun.of(files.get(i), expected.size())))
                    .as(Files.readString(files.get(i)))
                    .isEqualTo(haltsLast(expected));
            compared += expected.size();
        }
        assertThat(compared).isGreaterThan(TREES * TICKS / 2);
    }

    private static List<List<String>> haltsLast(List<String> lines) {
        return lines.stream()
                .map(line -> Stream.of(line.split(" ", -1))
                        .sorted(Comparator.comparing(event -> event.startsWith("-") ? event : ""))
                        .toList())
                .toList();
    }

    private Json tree() {
        nodes.clear();
        String root = node(4);
        Json.Obj ask = Json.Obj.EMPTY.with("name", "Ask").with("category", "condition");
        return Json.Obj.EMPTY
                .with("root", root)
                .with("nodes", new Json.Obj(nodes))
                .with("custom_nodes", Json.of(List.of(ask)));
    }

    private String node(int depth) {
        String id = "n" + nodes.size();
        nodes.put(id, Json.Obj.EMPTY);
        Json.Obj node;
        if (depth == 0 || (depth < 4 && random.nextInt(4) == 0)) {
            node = leaf(id);
        } else if (random.nextInt(3) == 0) {
            node = decorator().with("child", node(depth - 1));
        } else {
            List<Json.Str> children = new ArrayList<>();
            for (int count = random.nextInt(12) == 0 ? 0 : 2 + random.nextInt(2); count > 0; count--) {
                children.add(Json.of(node(depth - 1)));
            }
            node = named(pick(COMPOSITES), Json.Obj.EMPTY).with("children", Json.of(children));
        }
        nodes.put(id, node.with("id", id));
        return id;
    }

    /** Some times end just on a tick, and some between two. */
    private Json.Obj decorator() {
        return switch (random.nextInt(6)) {
            case 0 -> named("Inverter", Json.Obj.EMPTY);
            case 1 -> named("Limiter", Json.Obj.EMPTY.with("maxLoop", 1 + random.nextInt(5)));
            case 2 -> named("MaxTime", Json.Obj.EMPTY.with("maxTime", 100 + 25 * random.nextInt(9)));
            default -> named(pick(LOOPS), Json.Obj.EMPTY.with("maxLoop", random.nextInt(-1, 4)));
        };
    }

    private Json.Obj leaf(String id) {
        Json.Obj name = Json.Obj.EMPTY.with("name", id);
        return switch (random.nextInt(10)) {
            case 0 -> named(pick(LEAVES), Json.Obj.EMPTY);
            case 1 -> named("Wait", Json.Obj.EMPTY.with("milliseconds", 25 * random.nextInt(11)));
            case 2, 3 -> named("Ask", name.with("script", ScriptedRun.script(random, "SF")));
            default -> named("Act", name.with("script", ScriptedRun.script(random, "SSFFR")));
        };
    }

    private static Json.Obj named(String name, Json.Obj properties) {
        return Json.Obj.EMPTY.with("name", name).with("properties", properties);
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
