package dev.deadwood.tools.model.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.Pointer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormLayoutTest {
    private static final SourceProject PROJECT = Samples.inline(
            "base.creature.json", "{`attributes`: {`speed`: 2, `armor`: 1}, `ranges`: {`armor`: {`max`: 5}}}",
            "imp.creature.json", "{`extends`: `base`}",
            "bone.item.json", "{}",
            "l.loot.json", "{`pools`: [{`rolls`: 2, `entries`: [{`item`: `bone`}]}]}");

    private final FormFolds folds = new FormFolds(UnaryOperator.identity());

    @Test
    void aCreatureStartsWithWhatMattersAndShowsEachAttributeOnce() {
        assertThat(places(Forms.ofFile(PROJECT, "imp.creature.json")))
                .startsWith("attributes/maxHealth", "attributes/speed", "brain")
                .contains("attributes/armor")
                .doesNotHaveDuplicates();
    }

    @Test
    void aLootTableStartsWithItsFirstPoolsItems() {
        assertThat(folds.shown(Forms.ofFile(PROJECT, "l.loot.json"), ""))
                .filteredOn(row -> !(row instanceof FormRow.Heading))
                .first()
                .isInstanceOf(FormRow.Table.class);
    }

    @Test
    void everyFieldOfEveryKindOfFileHasARow() {
        Set<String> elsewhere = Set.of("format", "imported", "tiles", "tiled", "scenery", "parameters", "constants");
        for (FileFormat kind : ProjectCheck.KINDS) {
            if (!kind.equals(FileFormat.TREE) && !kind.equals(FileFormat.SETTINGS)) {
                SourceFile file = SourceFile.of("new" + kind.suffix(), kind, Json.Obj.EMPTY);
                List<FormRow> rows = Forms.ofFile(PROJECT.with(file), file.path());
                List<String> shown = new ArrayList<>(places(rows));
                rows.stream()
                        .filter(FormRow.Heading.class::isInstance)
                        .forEach(row -> shown.add(((FormRow.Heading) row).key()));

                assertThat(kind.schema().leading())
                        .as(kind.name())
                        .filteredOn(name -> !elsewhere.contains(name))
                        .isSubsetOf(shown);
            }
        }
    }

    @Test
    void aSearchFindsNamesInFoldedGroupsAndElseHelp() {
        List<FormRow> rows = Forms.ofFile(PROJECT, "imp.creature.json");

        assertThat(places(folds.shown(rows, ""))).doesNotContain("body/eyeHeight");
        assertThat(places(folds.shown(rows, " EYE height"))).containsExactly("body/eyeHeight");
        assertThat(places(folds.shown(rows, "steering")))
                .containsExactly("steering/speed", "steering/damage", "steering/reach");
        assertThat(places(folds.shown(rows, "diameter"))).containsExactly("body/width");
        assertThat(folds.shown(rows, "xyzzy")).isEmpty();
    }

    @Test
    void revealingAFieldOpensOnlyTheGroupsAroundIt() {
        List<FormRow> rows = Forms.ofFile(PROJECT, "imp.creature.json");

        folds.reveal(rows, Pointer.of("body", "width"));

        assertThat(places(folds.shown(rows, ""))).contains("body/width").doesNotContain("steering/reach");
    }

    @ParameterizedTest
    @CsvSource({
        "20, 3, false, 23",
        "0.23, -2, false, 0.21",
        "3, 1, false, 3.1",
        "3, 1, true, 3.01",
        "0, 5, false, 0.5",
        "1.234, 1, false, 1.3",
        "95, 20, false, 100",
        "0.02, -9, false, 0"
    })
    void aNumberMovesInRoundStepsWithinItsRange(String start, int steps, boolean fine, String expected) {
        assertThat(new NumberSteps(new BigDecimal(start), new Range(0, 100, false)).after(steps, fine))
                .hasToString(expected);
    }

    @Test
    void aWholeNumberStaysWhole() {
        assertThat(new NumberSteps(new BigDecimal(2), new Range(0, 9, true)).after(3, true))
                .hasToString("5");
    }

    private static List<String> places(List<FormRow> rows) {
        return rows.stream()
                .filter(FormRow.Value.class::isInstance)
                .map(row -> ((FormRow.Value) row).at().toString())
                .toList();
    }

    @Test
    void aGroupDoesNotHoldTheItemsOfAListThatFollowsIt() {
        Field any = Field.optional("any", Shape.TEXT, "");
        List<FormRow> rows = List.of(
                FormRow.Heading.section(FormBuilder.named("before"), true, 0),
                new FormRow.Value(Pointer.of("list"), FormBuilder.named("list"), any, Map.of(), false, 0),
                new FormRow.Value(Pointer.of("list", "0"), FormBuilder.named("first"), any, Map.of(), true, 1));

        assertThat(folds.shown(rows, "first")).containsExactly(rows.get(2));
    }

    @Test
    void aCurveIsPlottedWithLowerValuesOnTheLeft() {
        FormRow.Plot plot =
                CurvePlot.of(Json.Obj.EMPTY.with("best", 2).with("worst", 10)).orElseThrow();

        assertThat(plot.scores()).startsWith(1.0).endsWith(0.0).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(new TreeMap<>(plot.marks()).values()).containsExactly("2", "10");
        assertThat(CurvePlot.of(Json.Obj.EMPTY.with("worst", 10))).isEmpty();
    }

    @Test
    void aSenseThatIsOffSaysSoAndEachEventHasARowForItsReaction() {
        List<FormRow> rows = Forms.ofFile(PROJECT, "imp.creature.json");
        FormRow.Value angle = rows.stream()
                .filter(row ->
                        row instanceof FormRow.Value value && value.at().equals(Pointer.of("senses", "sightAngle")))
                .map(FormRow.Value.class::cast)
                .findFirst()
                .orElseThrow();

        assertThat(angle.idle().orElseThrow()).hasToString("It has no sight.");
        assertThat(places(rows)).contains("onEvent/noticed", "onEvent/hurt");
    }
}
