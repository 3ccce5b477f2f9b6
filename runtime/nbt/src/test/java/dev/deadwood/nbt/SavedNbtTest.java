package dev.deadwood.nbt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.value.Point;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.junit.jupiter.api.Test;

class SavedNbtTest {
    private static final Project VILLAGE =
            Project.load(Path.of(System.getProperty("deadwood.root"), "samples", "village"));

    private static Life field(Project project) {
        Life life = new Life(new OpenField(0.05), 0, 1);
        project.loadInto(life, new Bindings<>());
        return life;
    }

    private static Being spawn(Life life, String creature) {
        return life.births.spawn(creature, new Point(5, 5), "", being -> {});
    }

    @Test
    void anAdultZombieWritesAByteAndTwoInts() {
        Life life = field(VILLAGE);
        assertThat(SavedNbt.save(life, spawn(life, "zombie")))
                .isEqualTo(CompoundBinaryTag.builder()
                        .putByte("CanBreakDoors", (byte) 0)
                        .putInt("InWaterTime", -1)
                        .putInt("DrownedConversionTime", -1)
                        .build());
    }

    @Test
    void aConversionResumesFromEitherSpellingAndOtherKeysArePassedOver() {
        Life life = field(VILLAGE);
        Being zombie = spawn(life, "zombie");
        SavedNbt.load(
                life,
                zombie,
                CompoundBinaryTag.builder()
                        .putBoolean("IsBaby", true)
                        .putInt("DrownedConversationTime", 2)
                        .put("Brain", CompoundBinaryTag.empty())
                        .build());
        life.tick(0);
        CompoundBinaryTag saved = SavedNbt.save(life, zombie);
        assertThat(saved.getInt("DrownedConversionTime")).isEqualTo(1);
        assertThat(saved.getBoolean("IsBaby")).isTrue();
        life.tick(0.05);
        assertThat(life.beings())
                .extracting(being -> being.creature().name(), Being::width)
                .containsExactly(tuple("drowned", 0.3));
    }

    @Test
    void aValueOfTheWrongTypeIsRefusedAndChangesNothing() {
        Life life = field(VILLAGE);
        Being zombie = spawn(life, "zombie");
        assertThatThrownBy(() -> SavedNbt.load(
                        life,
                        zombie,
                        CompoundBinaryTag.builder()
                                .putBoolean("IsBaby", true)
                                .putString("InWaterTime", "soon")
                                .build()))
                .hasMessageContaining("`InWaterTime` must be a number");
        assertThat(zombie.get("baby")).isEqualTo(false);
    }

    @Test
    void everyTypeSurvivesAFile() throws IOException {
        Map<String, Object> values = Map.of(
                "bool",
                true,
                "number",
                2.5,
                "text",
                "僵尸",
                "point",
                new Point(1.5, 2),
                "list<bool>",
                List.of(true, false),
                "list<number>",
                List.of(),
                "list<point>",
                List.of(new Point(3, 4.5), Point.NOWHERE));
        Function<String, String> name = type -> type.replaceAll("\\W", "") + "Value";
        Json.Obj creature = Json.Obj.EMPTY
                .with(
                        "variables",
                        new Json.Obj(values.keySet().stream()
                                .collect(Collectors.toMap(name, type -> Json.Obj.EMPTY.with("type", type)))))
                .with(
                        "saved",
                        new Json.Obj(values.keySet().stream()
                                .collect(Collectors.toMap(
                                        name,
                                        type -> Json.Obj.EMPTY
                                                .with("variable", name.apply(type))
                                                .with("as", type.contains("point") ? "int" : "float")))));
        Life life = field(
                Project.read(Map.of("box.creature.json", creature.toString().getBytes(StandardCharsets.UTF_8))));
        Being saved = spawn(life, "box");
        Being loaded = spawn(life, "box");
        values.forEach((type, value) -> life.condition.set(saved, name.apply(type), value));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        BinaryTagIO.writer().write(SavedNbt.save(life, saved), file, BinaryTagIO.Compression.GZIP);
        SavedNbt.load(
                life,
                loaded,
                BinaryTagIO.reader().read(new ByteArrayInputStream(file.toByteArray()), BinaryTagIO.Compression.GZIP));
        values.forEach((type, value) ->
                assertThat(loaded.get(name.apply(type))).as(type).isEqualTo(value));
    }
}
