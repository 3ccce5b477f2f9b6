package dev.deadwood.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RollCommandTest {
    private static final Path HORDE = Terminal.ROOT.resolve("samples/horde");

    @Test
    void jsonIsALineForEachCreatureAndRepeatsForASeed() {
        Terminal first =
                Terminal.run("roll", HORDE, "--spawn", "grunts", "--count", 50, "--json", "--set", "toughness=10");
        assertThat(first.out().lines())
                .hasSize(50)
                .allMatch(
                        line -> line.matches(
                                "\\{\"creature\":\"grunt\",\"variables\":\\{\"champion\":true.*\"maxHealth\":240,.*\"equipment\":\\{.*},\"mount\":null}"));
        assertThat(Terminal.run("roll", HORDE, "--spawn", "grunts", "--count", 50, "--json", "--set", "toughness=10"))
                .isEqualTo(first);
        assertThat(Terminal.run(
                        "roll",
                        HORDE,
                        "--spawn",
                        "grunts",
                        "--count",
                        50,
                        "--json",
                        "--set",
                        "toughness=10",
                        "--seed",
                        1))
                .isNotEqualTo(first);
    }

    @Test
    void theOddsArePrintedAsCharts() {
        assertThat(Terminal.run("roll", HORDE, "--loot", "gel", "--count", 30_000)
                        .out())
                .containsPattern("Drops\\R  gel +3[23]\\.\\d%  #{10}");
    }

    @ParameterizedTest
    @CsvSource({
        "difficulty=nightmare, easy",
        "date=13-01, a month and a day",
        "toughnes=1, Did you mean `toughness`",
        "toughness=lots, must be a number"
    })
    void aBadSettingIsAWrongCall(String setting, String message) {
        Terminal terminal = Terminal.run("roll", HORDE, "--spawn", "grunts", "--set", setting);
        assertThat(terminal.status()).isEqualTo(2);
        assertThat(terminal.err()).contains(message).doesNotContain("\tat ");
    }
}
