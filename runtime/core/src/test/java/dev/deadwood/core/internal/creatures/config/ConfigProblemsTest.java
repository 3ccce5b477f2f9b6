package dev.deadwood.core.internal.creatures.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.Projects;
import dev.deadwood.core.internal.project.SourceProject;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigProblemsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '§', textBlock = """
x.death.json → {`despawnDelay`: -1} → error /despawnDelay → at least 0
x.death.json → {`spawnFx`: [{`asset`: `a`, `delay`: -0.5}]} → error /spawnFx/0/delay → at least 0
x.death.json → {`spawnActor`: [{`what`: `impp`}]} → error /spawnActor/0/what → Did you mean `imp`
x.death.json → {`spawnLoot`: [{`table`: `gold`}]} → error /spawnLoot/0/table → no loot named `gold`
x.death.json → {`fadeOutDelay`: 4} → warning /fadeOutDelay → after removal
x.death.json → {`animLength`: 4} → warning /animLength → cut short
used.death.json → {`animAsDuration`: true} → warning /fadeOutDelay → death clip of `imp` ends after 1 s
x.loot.json → {`pools`: [{`entries`: [{`weight`: 0}]}]} → error /pools/0/entries → add up to 0
x.loot.json → {`pools`: [{`entries`: [{`item`: `gem`}]}]} → error /pools/0/entries/0/item → no item named
x.loot.json → {`pools`: [{`entries`: [{`min`: 3, `max`: 2}]}]} → error /pools/0/entries/0/max → more than
x.loot.json → {`experience`: `=kiler.health`} → error /experience → Did you mean `killer`
x.spawn.json → {`creatures`: [{`creature`: `imp`, `weight`: 0}]} → error /creatures → add up to 0
x.spawn.json → {`creature`: `ogre`} → error /creature → no creature named
x.spawn.json → {} → error /creature → nothing to spawn
x.spawn.json → {`creature`: `imp`, `onSpawn`: `slow`} → error /onSpawn → must end at once
x.spawn.json → {`creature`: `imp`, `area`: {`from`: [1, 1]}} → error /area/to → two corners
x.creature.json → {`extends`: `x`} → error /extends → extends itself
imp.creature.json → {`extends`: `kid`} → error /extends → imp → kid → imp
x.creature.json → {`death`: `none`} → error /death → no death named
x.creature.json → {`reactions`: {`hurt`: `slow`}} → error /reactions/hurt → must end at once
x.creature.json → {`variables`: {`v`: {`default`: 1}}} → error /variables/v → has no type
x.creature.json → {`variables`: {`angry`: {`type`: `text`}}} → error /variables/angry/type → another type
x.creature.json → {`modifiers`: {`m`: {`attribute`: `maxHelth`}}} → error /modifiers/m/attribute → Did you mean `maxHealth`
x.creature.json → {`saved`: {`Angry`: {`variable`: `angry`}}} → error /saved/Angry/variable → lacks the variable
x.item.json → {`modifiers`: {`m`: {`attribute`: `luck`, `amount`: 1}}} → error /modifiers/m/attribute → No creature has
deadwood.json → {`formulas`: {`a`: `b + 1`, `b`: `a`}} → error /formulas/a → uses itself
deadwood.json → {`formulas`: {`a`: `1 +`}} → error /formulas/a → character 4
""")
    void badInputIsAProblemInItsPlace(ArgumentsAccessor row) {
        String path = row.getString(0);
        assertThat(project(path, row.getString(1)).problems())
                .filteredOn(problem -> problem.place().file().equals(path))
                .first()
                .satisfies(problem -> {
                    assertThat((problem.isError() ? "error" : "warning") + " "
                                    + problem.place().pointer())
                            .isEqualTo(row.getString(2));
                    assertThat(problem.toString())
                            .contains(row.toList().stream()
                                    .skip(3)
                                    .map(String::valueOf)
                                    .collect(Collectors.joining(" → ")));
                });
    }

    @Test
    void theProjectOnWhichThoseBuildIsSound() {
        assertThat(project("deadwood.json", "{}").problems()).isEmpty();
    }

    @Test
    void aTreeCannotWriteAVariableThatItsCreatureLacks() {
        assertThat(project("x.creature.json", "{`brain`: `rage`}").problems())
                .singleElement()
                .asString()
                .contains("rage.tree.json", "`x` lacks the variable `angry`");
    }

    @Test
    void formulasThatDoubleUpAreRefusedOrFoldedQuickly() {
        String chain = IntStream.range(0, 60)
                .mapToObj(i -> "`f" + i + "`: `f" + (i + 1) + " + f" + (i + 1) + "`")
                .collect(Collectors.joining(", "));
        assertThat(project("deadwood.json", "{`formulas`: {" + chain + ", `f60`: `time()`}}")
                        .problems())
                .anyMatch(problem -> problem.toString().contains("more than 16 deep"));
    }

    private static SourceProject project(String path, String content) {
        return Projects.of(
                "imp.creature.json",
                "{`death`: `used`, `brain`: `rage`, `variables`: {`angry`: {`type`: `bool`}}}",
                "kid.creature.json",
                "{`extends`: `imp`}",
                "used.death.json",
                "{}",
                "slow.tree.json",
                "{`root`: {`id`: `i`, `type`: `idle`}}",
                "rage.tree.json",
                "{`root`: {`id`: `s`, `type`: `set`, `args`: {`key`: `angry`, `value`: true}}}",
                path,
                content);
    }
}
