package dev.deadwood.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class TestCommandTest {
    @TempDir
    Path folder;

    private Terminal test(String scenario, Object... options) throws IOException {
        Map<String, String> files = Map.of(
                "deadwood.json",
                "{}",
                "a.creature.json",
                "{`brain`: `t`}",
                "t.tree.json",
                "{`root`: {`id`: `r`, `type`: `selector`, `children`: [{`id`: `end`, `type`: `suicide`, `when`: `time() >= 1 && chance(0.5)`}, {`id`: `late`, `type`: `idle`, `when`: `time() >= 1`}, {`id`: `never`, `type`: `fail`, `when`: `time() < 0`}]}}",
                "s.scenario.json",
                "{`setup`: {`creatures`: [{`creature`: `a`, `at`: [1, 1], `label`: `it`}]}, " + scenario + "}");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue().replace('`', '"'));
        }
        return Terminal.run(
                Stream.concat(Stream.of("test", folder), Stream.of(options)).toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '§', textBlock = """
`must`: `eventually`, `that`: `time() >= 2`, `within`: 2 → 1 → 0 → 1 passed, 0 failed
`must`: `eventually`, `that`: `time() > 2`, `within`: 2 → 1 → 1 → it never became true; at the end `time() > 2` was false (2) (seed 0, at 2 s)
`must`: `always`, `that`: `time() < 1.5` → 1 → 1 → (seed 0, at 1.5 s)
`must`: `never`, `that`: `time() < 1`, `after`: 1 → 1 → 0 → 1 passed
`must`: `never`, `that`: `it.alive` → 1 → 1 → `it.alive` was true (seed 0, at 0 s)
`must`: `finally`, `that`: `it.alive`, `atLeast`: 45, `atMost`: 55 → 1000 → 0 → 1 passed
`must`: `finally`, `that`: `it.alive`, `atMost`: 30 → 1000 → 1 → % of 1000 seeds, not in 0 to 30%
`must`: `finally`, `that`: `it.alive` → 20 → 1 → % of 20 seeds, not in 100 to 100%
`must`: `never`, `that`: `count('b') > 0` → 1 → 1 → Nothing here is named `b`
`must`: `never`, `that`: `it.alive`, `after`: 9 → 1 → 1 → after the run has ended
""")
    void anExpectationPassesOrFailsWithItsReason(String expectation, int seeds, int status, String said)
            throws IOException {
        Terminal terminal = test("`seconds`: 3, `seeds`: " + seeds + ", `expect`: [{" + expectation + "}]");
        assertThat(terminal.out()).contains(said);
        assertThat(terminal.status()).isEqualTo(status);
    }

    @Test
    void theReportIsWellFormedWhateverANameHoldsAndCoverageNamesWhatNeverRan() throws Exception {
        Path report = folder.resolve("out/report.xml");
        Terminal terminal = test(
                "`seeds`: 20, `expect`: [{`name`: `<僵尸> & \\`x\\` \\u0001`, `must`: `always`, `that`: `it.alive`}]",
                "--coverage",
                "--junit",
                report);
        Document xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(report.toFile());
        assertThat(xml.getDocumentElement().getAttribute("failures")).isEqualTo("1");
        assertThat(xml.getElementsByTagName("failure").item(0).getTextContent()).contains("<僵尸> & \"x\"");
        assertThat(terminal.out()).containsPattern("75% +3/4  t.tree.json; never run: never");
    }

    @Test
    void anInputThatDoesNotFitFailsTheScenario() throws IOException {
        assertThat(
                        test("`inputs`: [{`do`: `set`, `who`: `it`, `key`: `mood`, `value`: 1}], `expect`: [{`must`: `finally`, `that`: `true`}]")
                                .out())
                .contains("FAIL", "has no key `mood`");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '§', textBlock = """
{`do`: `load`, `who`: `it`, `value`: 5} → Saved data must be an object
{`at`: 1, `do`: `set`, `who`: `it`, `key`: `nothing`, `value`: 1} → nothing
{`at`: 1, `do`: `kill`, `who`: `ti`} → Nobody is labelled `ti`
""")
    void aBadInputFailsEvenAfterAllExpectationsAreMet(String input, String said) throws IOException {
        Terminal run =
                test("`seconds`: 2, `inputs`: [" + input + "], `expect`: [{`must`: `eventually`, `that`: `true`}]");

        assertThat(run.out()).contains(said, "0 passed, 1 failed");
    }

    @Test
    void anErrorElsewhereInTheProjectIsAFailureInTheReport() throws IOException {
        Files.writeString(folder.resolve("unused.tree.json"), "{");
        Path report = folder.resolve("report.xml");

        assertThat(test("`expect`: [{`must`: `eventually`, `that`: `true`}]", "--junit", report)
                        .status())
                .isEqualTo(1);
        assertThat(report).content().contains("failures=\"1\"", "unused.tree.json");
    }

    @Test
    void theTickRateOptionTakesThePlaceOfTheProjectsRate() throws IOException {
        String scenario = "`expect`: [{`must`: `always`, `that`: `time() < 1.01`}]";

        assertThat(test(scenario).out()).contains("at 1.05 s");
        assertThat(test(scenario, "--tick-rate", 4).out()).contains("at 1.25 s");
    }
}
