package dev.deadwood.core.internal.compile.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.Projects;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
    private static final String KEYS = """
            `three`: {`type`: `number`, `default`: 3}, `yes`: {`type`: `bool`, `default`: true}, `速度`: {`type`: `number`, `default`: 2},
            `who`: {`type`: `entity`}, `here`: {`type`: `point`, `default`: [3, 4]}, `mood`: {`type`: `Mood`},
            `stops`: {`type`: `list<point>`, `default`: [[0, 0], [1, 2]]}""";

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            1 + three * 2 - 4 / 8                 → 6.5
            (1 + three) * -2                      → -8
            10 - three - 2                        → 5
            -7 % three                            → -1
            1e2 + .5                              → 100.5
            速度 * limit                          → 18
            yes || false && false                 → true
            !yes == false                         → true
            three < 3 || three > 3                → false
            three <= 3 && three >= 3 && 2 < three → true
            sqrt(-three) < 1 || sqrt(-three) >= 1 → false
            yes ? three > 5 ? 1 : 2 : 3           → 2
            'n=' + three / 9                      → n=0.333
            'it\\'s ' + mood                      → it's calm
            'calm' == mood                        → true
            clamp(three, 0, 2) + abs(-1)          → 3
            [round(2.5), round(-2.5), floor(-0.5), ceil(0.2), min(1, three), max(1, three)] → [3, -2, -1, 1, 1, 3]
            [lerp(2, 4, 0.25), lerp(2, 4, three), lerp(three, 1, 0)] → [2.5, 8, 3]
            lerp(three, 0.1, 1) == 0.1            → true
            [remap(three, 2, 6, 0, 1), remap(three, 2, 6, 1, 0), remap(9, 2, 6, 0, 1), remap(0, 2, 6, 5, 1), remap(three, 3, 3, 0, 1)] → [0.25, 0.75, 1, 5, 1]
            sin(30 * three) == 1 && cos(60 * three) == -1 && sin(180) == 0 && cos(-90) == 0 → true
            pow(2, three * 4) == 4096 && pow(-2, three) == -8 && pow(2, -three) == 0.125 && pow(0, 0) == 1 && pow(9, 0.5) == 3 → true
            [pow(0, 2.5), pow(0, -2.5), pow(-1, 41 * three), pow(10, 400), pow(1, 1e9), pow(0.5, 1e9)] → [0, Infinity, -1, Infinity, 1, 0]
            pow(-three, 1.5) == pow(-three, 1.5)  → false
            angle(here, rotate(here, 90)) == 90 && angle(here, here * -2) == 180 && angle(here, here) == 0 → true
            [angle(here, [0, 0]), angle([1, 0], [1, 0, 1]), dot(here, [2, 1, 5])] → [0, 45, 10]
            rotate([1, 0, 7], 30 * three)         → (0, 1, 7)
            here * 2 - point(1, 1)                → (5, 7)
            distance(here, [0, 0])                → 5
            direction(stops[0], here)             → (0.6, 0.8)
            stops[1].y + size(stops)              → 4
            stops[2]                              → nowhere
            stops[-1] == nowhere                  → true
            contains(stops, [1, 2])               → true
            pick([three])                         → 3
            who == none && self != none           → true
            who.owner.owner                       → none
            who.health + ' ' + who.position       → 0 nowhere
            distance(self, who)                   → Infinity
            self.x                                → 1
            time()                                → 2.5
            """)
    void evaluates(String expression, String expected) {
        assertThat(run(expression, 1)).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '~', textBlock = """
            thre + 1        → at character 1: `thre` is not a known name. Did you mean `three`?
            health > 1      → Did you mean `self.health`?
            who == null     → Did you mean `none`?
            three = 3       → at character 7: `=` is not expected here. Did you mean `==`?
            yes and yes     → Did you mean `&&`?
            1,5             → Write decimals with a point
            (1 + 2          → The expression ends too early. A `)` belongs here.
            'open           → This quote is never closed
            three && yes    → This is a number, where true or false is needed
            yes + 1         → `+` does not work on true or false and a number
            who == 1        → `==` does not work on an entity and a number
            mood == 'clam'  → Did you mean `calm`?
            who.helth       → Did you mean `health`?
            dstance(1, 2)   → Did you mean `distance`?
            min(1)          → Write it as `min(a, b)`
            yes ? 1 : 'one' → This is text, where a number is needed
            received('hrt') → Did you mean `hurt`?
            """)
    void explainsMistakes(String expression, String expected) {
        assertThat(project(expression).problems()).singleElement().asString().contains(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "-", "1+", "yes?1:", "abs(", "["})
    void refusesDeepNestingWithoutOverflowing(String unit) {
        assertThat(project(unit.repeat(20_000) + "1").problems())
                .singleElement()
                .asString()
                .contains("nests more than 100 deep");
    }

    @Test
    void randomNumbersAreFairAndEachCallHasItsOwn() {
        Map<String, Long> counts = run("randomInt(1, 2) + ' ' + chance(0.25)", 8000).stream()
                .collect(Collectors.groupingBy(roll -> roll, Collectors.counting()));

        assertThat(counts).containsOnlyKeys("1 true", "2 true", "1 false", "2 false");
        counts.forEach((roll, count) -> assertThat(count).isCloseTo(roll.endsWith("true") ? 1000 : 3000, within(130L)));
    }

    @Test
    void theHashIsMurmur3() {
        // The published test vector for four zero bytes and seed 0.
        assertThat(RandomHash.number("\0")).isEqualTo(0x2362f9de);
    }

    private static List<String> run(String expression, int ticks) {
        List<String> lines = new ArrayList<>();
        Population<Object> population = new Population<>(0);
        population.onLog(line -> lines.add(line.substring("agent 0: ".length())));
        population.add(
                0,
                "owner",
                project(expression)
                        .compile(
                                "t",
                                new GameLinker<>()
                                        .numberProperty("health", owner -> 9)
                                        .numberProperty("owner", owner -> 0)
                                        .property("position", owner -> new Point(1, 2))));
        for (int i = 0; i < ticks; i++) {
            population.tick(2.5);
        }
        return lines;
    }

    private static SourceProject project(String expression) {
        return Projects.of(
                "deadwood.json",
                "{`constants`: {`limit`: 9}}",
                "g.nodes.json",
                "{`enums`: [{`name`: `Mood`, `values`: [`calm`, `angry`]}], `properties`: [{`name`: `owner`, `type`: `entity`}]}",
                "t.tree.json",
                "{`blackboard`: {" + KEYS + "}, `root`: {`id`: `l`, `type`: `log`, `args`: {`message`: "
                        + Json.of("=" + expression) + "}}}");
    }
}
