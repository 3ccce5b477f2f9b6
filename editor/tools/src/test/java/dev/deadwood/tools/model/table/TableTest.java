package dev.deadwood.tools.model.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.Samples;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private static final SourceProject PROJECT = Samples.inline(
            "deadwood.json", "{}",
            "orc.creature.json", "{`attributes`: {`maxHealth`: 20, `speed`: 1.5}}",
            "chief.creature.json", "{`extends`: `orc`, `attributes`: {`speed`: `=1 + 1`}}",
            "mar1.creature.json", "{`attributes`: {`maxHealth`: 1250}}",
            "axe.item.json", "{`modifiers`: {`weight`: {`attribute`: `speed`, `amount`: -0.5}}}",
            "cap.item.json", "{`rank`: 2}");
    private static final NumberTable TABLE = NumberTable.ofCreatures(PROJECT);

    @Test
    void whatASpreadsheetWouldRunOrConvertIsWrittenAsText() {
        assertThat(TABLE.csv()).isEqualTo("creature,maxHealth,speed\nchief,20,'=1 + 1\n'mar1,1250,\norc,20,1.5\n");
        assertThat(Stream.of("+1", "@a", "007", "TRUE", "-x").map(Csv::text)).allMatch(text -> text.startsWith("'"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"village", "keep"})
    void anUntouchedFileChangesNothing(String sample) {
        SourceProject project = Samples.load(sample);

        for (NumberTable table : List.of(NumberTable.ofCreatures(project), NumberTable.ofItems(project))) {
            assertThat(TableFile.apply("t.csv", Csv.bytes(table.csv()), project).project())
                    .isSameAs(project);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "creature,speed\norc,2.5",
                "creature;speed\r\norc;2,5\r\n",
                "creature\tspeed\rorc\t2,5\r",
                "creature,speed\norc,\"2,5\"",
                "\ufeffCreature,SPEED\nOrc, 2.50 ",
                "Monsters, second draft\n\n,creature,speed,\n,,,\n,orc,2.5,\n\n",
                "sep=;\nspeed;creature\n250%;orc",
                "creature;maxHealth;speed\nchief;20;=1 + 1\nmar1;1.250;\norc;20,00;2,5"
            })
    void aFileIsReadAsSpreadsheetsSaveIt(String text) {
        assertThat(apply(text).changes()).extracting(Message::toString).containsExactly("orc, speed: 1.5 → 2.5");
    }

    @Test
    void excelsUnicodeTextIsRead() {
        byte[] bytes = "\ufeffcreature\tspeed\r\norc\t2".getBytes(StandardCharsets.UTF_16LE);

        assertThat(TableFile.apply("t.txt", bytes, PROJECT).changes()).hasSize(1);
    }

    @Test
    void anInheritedCellThatIsLeftFollowsItsParentAndAnEmptiedOneInheritsAgain() {
        SourceProject changed =
                apply("creature,maxHealth,speed\nchief,20,\norc,30,1.5").project();

        assertThat(NumberTable.ofCreatures(changed).csv()).contains("chief,30,1.5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        creature;speed/orc;1,250     | Cell B2: `1,250` could be 1250 or 1.25
        creature,speed/ork,2         | Cell A2: The project has nothing named `ork`. Did you mean `orc`?
        creature,sped/orc,2          | Cell B1: The project has nothing named `sped`
        creature,speed/orc,2/ORC,3   | Cell A3: `ORC` is also in the cell A2
        creature,speed/orc,2,5       | Cell C2: This column has no name
        creature,speed/,2            | Cell A2: This row has values but no name
        creature,speed/orc,#NAME?    | Cell B2: `#NAME?` is no number
        creature,speed/orc,=nothing  | Cell B2:
        name,speed/orc,2             | This file has no header
        """)
    void whatIsAmbiguousOrUnknownIsRefusedByItsCell(String rows, String message) {
        assertThatThrownBy(() -> apply(rows.replace('/', '\n')))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anItemGainsAModifierThatAnotherHas() {
        String csv = NumberTable.ofItems(PROJECT).csv();

        SourceProject changed = apply(csv.stripTrailing() + "3").project();

        assertThat(changed.file("cap.item.json")
                        .orElseThrow()
                        .json()
                        .object("modifiers")
                        .toString())
                .contains("speed", "3");
    }

    @Test
    void rowsAreSortedByTheirNumbersAndFiltered() {
        assertThat(TABLE.sorted("maxHealth", true).rows())
                .extracting(NumberTable.Row::name)
                .containsExactly("mar1", "chief", "orc");
        assertThat(TABLE.sorted("speed", true).rows().get(0).name()).isEqualTo("orc");
        assertThat(TABLE.filtered(" OR").rows())
                .extracting(NumberTable.Row::name)
                .containsExactly("orc");
    }

    @Test
    void aSelectionIsFilledDownAndScaled() {
        assertThat(after(column(1).fillDown())).contains("'mar1,1250,'=1 + 1", "orc,20,'=1 + 1");
        assertThat(after(column(1).scale("110%"))).contains("chief,20,'=(1 + 1) * 1.1", "'mar1,1250,\n", "orc,20,1.65");
    }

    @Test
    void cellsAreCopiedAndPastedAsASpreadsheetsText() {
        assertThat(column(1).paste(column(1).copy())).noneMatch(CellChange::isChange);
        assertThat(after(column(0).paste("5\t0,5\r\n6\t7\r\n"))).contains("chief,5,0.5", "'mar1,6,7", "orc,20,1.5");
        assertThat(after(column(0).paste("9"))).contains("chief,9,", "'mar1,9,", "orc,9,");
        assertThatThrownBy(() -> column(1).paste("1\t2")).hasMessageContaining("does not fit");
        assertThatThrownBy(() -> column(TableSelection.NAMES).paste("orc\t2"))
                .hasMessageContaining("over that of `chief`");
    }

    private static TableSelection column(int column) {
        return new TableSelection(
                TABLE,
                IntStream.range(0, 3)
                        .mapToObj(row -> new TableSelection.Position(row, column))
                        .toList());
    }

    private static String after(List<CellChange> changes) {
        return NumberTable.ofCreatures(CellChange.applyAll(changes, PROJECT)).csv();
    }

    private static TableFile.Applied apply(String text) {
        return TableFile.apply("t.csv", text.getBytes(StandardCharsets.UTF_8), PROJECT);
    }
}
