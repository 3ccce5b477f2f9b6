package dev.deadwood.tools.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each value of a save in turn is left out, or replaced with one of another sort. */
class DamagedSaveTest {
    private static final List<Json> WRONG =
            List.of(Json.Null.NULL, Json.of("x"), Json.of(-7), Json.of(3e9), Json.of(List.of()));

    @Test
    void aDamagedSaveIsRefusedWithNothingChangedOrRunsOn() throws IOException {
        Json save = JsonReader.parse(Files.readString(Path.of("src/test/resources/fuzz/save/seed")));
        List<Json> damaged = variants(save);
        assertThat(damaged).hasSizeGreaterThan(500);
        for (Json each : damaged) {
            Targets.run("save", each.toString().getBytes(StandardCharsets.UTF_8));
        }
    }

    /** Of a list, only the first item is damaged. */
    private static List<Json> variants(Json value) {
        List<Json> all = new ArrayList<>(WRONG);
        if (value instanceof Json.Obj object) {
            object.members()
                    .forEach((key, member) -> variants(member).forEach(other -> all.add(object.with(key, other))));
        } else if (value instanceof Json.Arr array && !array.items().isEmpty()) {
            for (Json other : variants(array.items().get(0))) {
                List<Json> items = new ArrayList<>(array.items());
                items.set(0, other);
                all.add(Json.of(items));
            }
        }
        return all;
    }
}
