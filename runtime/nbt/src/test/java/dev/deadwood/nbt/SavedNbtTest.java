package dev.deadwood.nbt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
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

    private static World field(Project project) {
        return new World(project, ProjectFile.of("", WorldSchema.KIND, Json.Obj.EMPTY), 0, 1);
    }

    private static Being spawn(World world, String creature) {
        return world.life().births.spawn(creature, new Point(5, 5), "", being -> {});
    }

    @Test
    void anAdultZombieWritesAByteAndTwoInts() {
        World world = field(VILLAGE);
        assertThat(SavedNbt.save(world.life(), spawn(world, "zombie")))
                .isEqualTo(CompoundBinaryTag.builder()
                        .putByte("CanBreakDoors", (byte) 0)
                        .putInt("InWaterTime", -1)
                        .putInt("DrownedConversionTime", -1)
                        .build());
    }

    @Test
    void aConversionResumesFromEitherSpellingAndOtherKeysArePassedOver() {
        World world = field(VILLAGE);
        Being zombie = spawn(world, "zombie");
        SavedNbt.load(
                world.life(),
                zombie,
                CompoundBinaryTag.builder()
                        .putBoolean("IsBaby", true)
                        .putInt("DrownedConversationTime", 2)
                        .put("Brain", CompoundBinaryTag.empty())
                        .build());
        world.tick();
        CompoundBinaryTag saved = SavedNbt.save(world.life(), zombie);
        assertThat(saved.getInt("DrownedConversionTime")).isEqualTo(1);
        assertThat(saved.getBoolean("IsBaby")).isTrue();
        world.tick();
        assertThat(world.bodies())
                .extracting(body -> body.creature().name(), Body::width)
                .containsExactly(tuple("drowned", 0.3));
    }

    @Test
    void aValueOfTheWrongTypeIsRefusedAndChangesNothing() {
        World world = field(VILLAGE);
        Being zombie = spawn(world, "zombie");
        assertThatThrownBy(() -> SavedNbt.load(
                        world.life(),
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
        World world = field(Project.of(List.of(ProjectFile.of("box.creature.json", FileKind.CREATURE, creature))));
        Being saved = spawn(world, "box");
        Being loaded = spawn(world, "box");
        values.forEach((type, value) -> world.life().condition.set(saved, name.apply(type), value));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        BinaryTagIO.writer().write(SavedNbt.save(world.life(), saved), file, BinaryTagIO.Compression.GZIP);
        SavedNbt.load(
                world.life(),
                loaded,
                BinaryTagIO.reader().read(new ByteArrayInputStream(file.toByteArray()), BinaryTagIO.Compression.GZIP));
        values.forEach((type, value) ->
                assertThat(loaded.get(name.apply(type))).as(type).isEqualTo(value));
    }
}
