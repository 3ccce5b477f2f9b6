package dev.deadwood.tools.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigExportsTest {
    private static final SourceProject GAME = Samples.inline(
            "deadwood.json", "{}",
            "gem.item.json", "{`id`: `minecraft:emerald`}",
            "hero.creature.json", "{`id`: `minecraft:player`}",
            "imp.creature.json", "{`id`: `minecraft:vex`, `death`: `big bang`}",
            "big bang.death.json", """
                    {`despawnDelay`: 4.5, `canFadeOut`: false, `spawnLoot`: [{`table`: `Spoils`}],
                     `spawnFx`: [{`asset`: `/Game/FX/烟 \\`1\\``, `offset`: [0.07, -1.1], `quantity`: 2, `enable`: false}], `playSound`: [{`asset`: `thud`}]}""",
            "Spoils.loot.json", """
                    {`experience`: 3, `pools`: [
                      {`rolls`: `=randomInt(1, 3)`, `chance`: `=0.25 + looting * 0.125`, `killedByPlayer`: true, `entries`: [{`item`: `gem`, `weight`: 0.5, `min`: 0, `max`: 2}, {`weight`: 2}]},
                      {`killer`: `hero`, `minLooting`: 2, `entries`: [{`item`: `gem`, `when`: `!self.burning`}]},
                      {`name`: `Odd`, `when`: `hour() > 3`, `entries`: [{`item`: `gem`}]}]}""");

    @Test
    void unrealGetsAllTwentyFieldsUnderTheirOwnNames() {
        Export export = Export.of(GAME, Export.Format.UNREAL);
        Json.Obj row = (Json.Obj) ((Json.Arr) JsonReader.parse(export.files().get("deaths.json")))
                .items()
                .get(0);

        assertThat(row.text("Name")).isEqualTo("big_bang");
        assertThat(row.object("Death").members()).hasSize(20);
        assertThat(row.object("Death")
                        .objects("SpawnFx")
                        .get(0)
                        .object("Transform")
                        .object("Translation"))
                .hasToString("{\"X\":7,\"Y\":-110,\"Z\":0}");
        assertThat(export.files().get("paste/big_bang.txt")).isEqualTo("""
                (bEnable=True,DespawnDelay=4.500000,bCanFadeout=False,FadeOutDelay=2.000000,bCanPlayAnim=True,bAnimAsDuration=False,\
                AnimLength=2.000000,LifeSpan=-1.000000,bExcludeFromHashGrid=False,bCanFallDown=True,bDisableCollisionWithAgent=False,\
                DisableCollisionWithAgentDelay=0.000000,bDisableCollisionWithObst=False,bInstantRemovalOnSuicide=True,\
                bDisableDeathSpawnOnSuicide=True,bForceGroundAlignment=False,SpawnActor=,\
                SpawnFx=((bEnable=False,SoftNiagaraAsset="/Game/FX/烟 \\"1\\"",Quantity=2,\
                Transform=(Rotation=(X=0.000000,Y=0.000000,Z=0.000000,W=1.000000),Translation=(X=7.000000,Y=-110.000000,Z=0.000000),\
                Scale3D=(X=1.000000,Y=1.000000,Z=1.000000)),Delay=0.000000,LifeSpan=5.000000,bAttached=False,bDespawnWhenNoParent=True)),\
                PlaySound=((bEnable=True,Sound="thud",Volume=1.000000,\
                Transform=(Rotation=(X=0.000000,Y=0.000000,Z=0.000000,W=1.000000),Translation=(X=0.000000,Y=0.000000,Z=0.000000),\
                Scale3D=(X=1.000000,Y=1.000000,Z=1.000000)),Delay=0.000000,LifeSpan=5.000000)))
                """);
        assertThat(export.notes())
                .extracting(note -> note.place().pointer())
                .containsExactlyInAnyOrder("", "/spawnLoot/0", "/playSound/0/asset");
    }

    @ParameterizedTest
    @CsvSource(quoteCharacter = '"', textBlock = """
    /Game/BP_Ghost.BP_Ghost,                           /Game/BP_Ghost.BP_Ghost_C
    /Game/Foes/BP_Ghost,                               /Game/Foes/BP_Ghost.BP_Ghost_C
    /Script/Engine.Blueprint'/Game/BP_Ghost.BP_Ghost', /Game/BP_Ghost.BP_Ghost_C
    /Game/BP_Ghost.BP_Ghost_C,                         /Game/BP_Ghost.BP_Ghost_C
    /Game/Plan_C.Plan_C,                               /Game/Plan_C.Plan_C_C
    /Script/Engine.StaticMeshActor,                    /Script/Engine.StaticMeshActor
    """)
    void unrealGetsTheClassOfABlueprint(String written, String exported) {
        SourceProject project = Samples.inline("d.death.json", "{`spawnActor`: [{`what`: `" + written + "`}]}");
        assertThat(Export.of(project, Export.Format.UNREAL).files().get("paste/d.txt"))
                .contains("ActorClass=\"" + exported + "\"");
    }

    @Test
    void minecraftGetsWhatALootTableCanSayAndTheRestIsReported() {
        Export export = Export.of(GAME, Export.Format.MINECRAFT);

        assertThat(export.files())
                .containsOnlyKeys(
                        "pack.mcmeta",
                        "data/deadwood/loot_table/spoils.json",
                        "data/minecraft/loot_table/entities/vex.json");
        assertThat(export.files().get("data/minecraft/loot_table/entities/vex.json"))
                .contains("\"value\": \"deadwood:spoils\"");
        assertThat(JsonReader.parse(export.files()
                        .get("data/deadwood/loot_table/spoils.json")
                        .replace("minecraft:", "")))
                .isEqualTo(JsonReader.parse("""
                {"type": "entity", "pools": [
                  {"rolls": {"type": "uniform", "min": 1, "max": 3},
                   "conditions": [{"condition": "killed_by_player"},
                     {"condition": "random_chance_with_enchanted_bonus", "enchantment": "looting", "unenchanted_chance": 0.25,
                      "enchanted_chance": {"type": "linear", "base": 0.375, "per_level_above_first": 0.125}}],
                   "entries": [{"type": "item", "name": "emerald", "weight": 5, "functions": [{"function": "set_count", "count": {"type": "uniform", "min": 0, "max": 2}}]},
                     {"type": "empty", "weight": 20}]},
                  {"rolls": 1,
                   "conditions": [{"condition": "any_of", "terms": [{"condition": "entity_properties", "entity": "attacker", "predicate": {"type": "player"}}]},
                     {"condition": "random_chance_with_enchanted_bonus", "enchantment": "looting", "unenchanted_chance": 0,
                      "enchanted_chance": {"type": "lookup", "values": [0], "fallback": 1}}],
                   "entries": [{"type": "item", "name": "emerald", "weight": 1, "conditions": [{"condition": "inverted",
                     "term": {"condition": "entity_properties", "entity": "this", "predicate": {"flags": {"is_on_fire": true}}}}]}]}]}"""));
        assertThat(export.notes())
                .extracting(note -> note.place().pointer())
                .containsExactlyInAnyOrder("", "/experience", "/pools/2/when");
    }

    @Test
    void aTargetWithNothingToTakeIsRefused() {
        assertThatThrownBy(() -> Export.of(GAME, Export.Format.BTCPP)).hasMessageContaining("nothing to export");
    }

    @Test
    void minecraftGetsNestedTablesAndDrawsWithoutRepeats() {
        SourceProject project = Samples.inline(
                "a.item.json", "{`id`: `x:a`}",
                "rare.loot.json", "{}",
                "l.loot.json", """
                        {`pools`: [{`rolls`: 2, `unique`: true, `entries`: [{`item`: `a`, `weight`: 3}, {`table`: `rare`, `min`: 2}]},
                                   {`rolls`: `=randomInt(1, 2)`, `unique`: true, `entries`: [{`item`: `a`}]}]}""");
        Export export = Export.of(project, Export.Format.MINECRAFT);
        String item = "{'rolls': 1, 'entries': [{'type': 'item', 'name': 'x:a'%s}]}";
        String table =
                "{'rolls': 1, 'entries': [{'type': 'loot_table'%s, 'value': {'pools': [{'rolls': 2, 'entries': [{'type': 'loot_table', 'value': 'deadwood:rare'}]}]}}]}";
        String outcome = "{'type': 'loot_table', 'weight': %d, 'value': {'pools': [%s, %s]}}";
        String expected = "{'type': 'entity', 'pools': [{'rolls': 1, 'entries': [%s, %s]}]}"
                .formatted(
                        outcome.formatted(3, item.formatted(""), table.formatted(", 'weight': 1")),
                        outcome.formatted(1, table.formatted(""), item.formatted(", 'weight': 3")));

        assertThat(JsonReader.parse(
                        export.files().get("data/deadwood/loot_table/l.json").replace("minecraft:", "")))
                .isEqualTo(JsonReader.parse(expected.replace('\'', '"')));
        assertThat(export.notes()).extracting(note -> note.place().pointer()).containsExactly("/pools/1/unique");
    }
}
