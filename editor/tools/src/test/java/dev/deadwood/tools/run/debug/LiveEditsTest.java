package dev.deadwood.tools.run.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.debug.internal.RecordKind;
import dev.deadwood.debug.internal.Sources;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.run.link.GameConnection;
import dev.deadwood.tools.run.record.Hello;
import dev.deadwood.tools.run.record.RawRecord;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is sent to a game of whole creatures. */
class LiveEditsTest {
    private final List<String> sent = new ArrayList<>();
    private final GameConnection connection = new GameConnection() {
        @Override
        public void send(Json.Obj command) {
            sent.add(command.text("do"));
        }

        @Override
        public void drop() {}
    };

    @Test
    void anEditThatWouldRemoveOneOfTheGamesCreaturesIsNotSent() {
        GameDebugger game = new GameDebugger(new Hello("Farm", "Java", true), connection, Debugger.BUDGET);
        game.show(farm("cow.creature.json"), true);

        game.receive(List.of(
                record(RecordKind.FILES, Sources.write(farm("hen.creature.json").files())),
                record(RecordKind.STATE, "{\"bound\": {\"\": []}}")));

        assertThat(sent).doesNotContain("edit");
        assertThat(game.status().editRefusal().orElseThrow().toString()).contains("the creature `hen`, which is gone");

        game.show(farm("birds/hen.creature.json"), true);

        assertThat(sent).contains("edit");
    }

    private static SourceProject farm(String creature) {
        return Samples.inline("deadwood.json", "{}", creature, "{}");
    }

    private static RawRecord record(RecordKind kind, String json) {
        return new RawRecord(kind, json.getBytes(StandardCharsets.UTF_8));
    }
}
