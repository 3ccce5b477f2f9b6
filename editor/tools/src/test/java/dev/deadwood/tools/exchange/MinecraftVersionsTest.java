package dev.deadwood.tools.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.exchange.minecraft.MinecraftVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MinecraftVersionsTest {
    /** It has every kind of pool, entry, condition and count that the export writes. */
    private static final SourceProject GAME = Samples.inline(
            "gem.item.json", "{`id`: `minecraft:emerald`}",
            "hero.creature.json", "{`id`: `minecraft:player`}",
            "rare.loot.json", "{`pools`: [{`entries`: [{`item`: `gem`}]}]}",
            "all.loot.json", """
                    {`pools`: [
                      {`rolls`: `=randomInt(1, 3)`, `chance`: `=0.25 + looting * 0.125`, `killedByPlayer`: true,
                       `entries`: [{`item`: `gem`, `min`: 0, `max`: 2}, {`item`: `gem`, `min`: 3, `weight`: 0}, {`table`: `rare`}, {`weight`: 2}]},
                      {`killer`: `hero`, `minLooting`: 1, `chance`: 0.5,
                       `entries`: [{`item`: `gem`, `min`: 2, `when`: `!self.burning || looting >= 0`}]},
                      {`entries`: [{`item`: `gem`, `weight`: 1e9}, {`item`: `gem`, `weight`: 0.01}]},
                      {`rolls`: 2, `unique`: true, `entries`: [{`item`: `gem`, `when`: `byPlayer && looting > 2`}, {`table`: `rare`}]}]}""");

    @Test
    void eachPartOfAPackFor26HasAShapeThatTheGamesOwnDataHas() throws IOException {
        Set<String> known = new HashSet<>();
        for (String file : List.of("entity", "chest", "gameplay", "block")) {
            ((Json.Obj) gameData("loot_tables/" + file + "_loot_tables"))
                    .members()
                    .values()
                    .forEach(table -> addShapes(table, "table", known));
        }
        addShapes(gameData("enchantment"), "enchantment", known);
        Set<String> ours = new TreeSet<>();
        addShapes(file(MinecraftVersion.V26_2, "data/deadwood/loot_table/all.json"), "table", ours);

        assertThat(ours)
                .anyMatch(shape -> shape.contains("entity_type"))
                .anyMatch(shape -> shape.contains("is_on_fire"));
        ours.removeAll(known);
        // The game's data has no table that is written in place, and no lookup that falls back on a constant.
        assertThat(ours)
                .containsExactly("minecraft:lookup fallback Num", "minecraft:loot_table value Obj", "value pools Arr");
    }

    @Test
    void aPackNamesTheFormatOfItsVersion() throws IOException {
        Json.Obj pack = file(MinecraftVersion.V26_2, "pack.mcmeta").object("pack");

        assertThat(pack.list("min_format").stream().map(Json::toString).collect(Collectors.joining(".")))
                .isEqualTo(((Json.Obj) gameData("constants")).text("datapack"));
        assertThat(pack.get("max_format")).isEqualTo(pack.list("min_format").get(0));
        assertThat(file(MinecraftVersion.V1_21_1, "pack.mcmeta").object("pack").get("pack_format"))
                .isEqualTo(Json.of(48));
    }

    @ParameterizedTest
    @EnumSource
    void noWeightIsZeroAndNoListIsEmpty(MinecraftVersion version) {
        Json.Obj table = file(version, "data/deadwood/loot_table/all.json");

        assertThat(table.toString()).doesNotContain("[]", "\"weight\":0");
        assertThat(table.objects("pools"))
                .extracting(pool -> pool.list("entries").size())
                .containsExactly(3, 1, 2, 2);
    }

    /** A shape is what an object is, one of its members, and what sort of value that has. */
    private static void addShapes(Json json, String role, Set<String> shapes) {
        if (json instanceof Json.Arr list) {
            list.items().forEach(item -> addShapes(item, role, shapes));
        } else if (json instanceof Json.Obj object) {
            String what = Stream.of(object.text("condition"), object.text("function"), object.text("type"), role)
                    .filter(name -> !name.isEmpty())
                    .findFirst()
                    .orElseThrow();
            object.members().forEach((name, value) -> {
                shapes.add(what + " " + name + " " + value.getClass().getSimpleName());
                addShapes(value, name, shapes);
            });
        }
    }

    private static Json.Obj file(MinecraftVersion version, String path) {
        Export export = Export.of(GAME, Export.Format.MINECRAFT, new Export.Options(Set.of(), version));
        return (Json.Obj) JsonReader.parse(export.files().get(path));
    }

    private static Json gameData(String name) throws IOException {
        try (InputStream in = MinecraftVersionsTest.class.getResourceAsStream("/net/minestom/data/" + name + ".json")) {
            return JsonReader.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
    }
}
