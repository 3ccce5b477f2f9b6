package dev.deadwood.app.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.tools.model.document.Selectable;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CardTextTest {
    private static CardContent card(String type, String args) {
        return Drafts.diagram(Drafts.withRoot("{`id`: `x`, `type`: `" + type + "`, `args`: " + args + "}"))
                .start
                .content;
    }

    private static List<String> lines(CardContent card) {
        return List.copyOf(card.words().stream()
                .collect(Collectors.groupingBy(
                        CardContent.Words::y,
                        TreeMap::new,
                        Collectors.mapping(CardContent.Words::text, Collectors.joining())))
                .values());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '§', textBlock = """
findNearest → {`into`: `t`, `where`: `=t.health < 5`, `mustSee`: false} → Find nearest within 16 m as t Must see: no Where: t.health < 5
findNearest → {`into`: `t`, `mustSee`: true, `state`: `living`} → Find nearest within 16 m as t
attack → {`target`: `=t`, `reach`: 2.5} → Hit t for 1 Reach: 2.5 m
moveTo → {`to`: `=p`, `avoidWater`: true, `speeed`: 9} → Move to p at 2 m/s Avoid water: yes speeed: 9
unequip → {`slot`: `mainHand`, `who`: `=t`} → Empty main hand Who: t
theirs → {`size`: 3} → theirs? size: 3
""")
    void aCardShowsEachArgumentThatDiffersFromItsDefault(String type, String args, String text) {
        assertThat(String.join(" ", lines(card(type, args)))
                        .replaceAll(",? *[ \\u00a0]", " ")
                        .strip())
                .isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "self.secondsSinceItLastSawAnybody",
                "self.facing.x*direction(self,target).x+self.facing.y*direction(self,target).y>-0.75",
                "max(0,suspicionOfTheGuard-0.01)>=threshold&&alive||afraid",
                "distance(self, theNearestVillager) > self.followRange"
            })
    void noLineEndsWithinAWordOrANumber(String condition) {
        CardContent card = card("check", "{`condition`: `=" + condition + "`}");
        List<String> lines = lines(card);

        assertThat(String.join("", lines)).isEqualTo("Is " + condition + "?");
        assertThat(lines.subList(0, lines.size() - 1)).allMatch(line -> line.matches(".*([ ,*+>=&|]|\\w-)"));
        assertThat(card.words())
                .allMatch(words ->
                        words.x() + words.textStyle().width(words.text().strip()) < card.width());
    }

    @Test
    void textThatIsTooLongIsCutAndKeptForTheTooltip() {
        String message = "word ".repeat(200) + "end";
        assertThat(lines(card("log", "{`message`: `" + message + "`}"))).hasSize(Typesetter.MOST_LINES);
        assertThat(card("log", "{`message`: `" + message + "`}").uncutText()).endsWith(message);
        assertThat(card("log", "{`message`: `" + "x".repeat(100_000) + "`}").width())
                .isLessThan(400);
        assertThat(card("log", "{`message`: `short`}").uncutText()).isEmpty();
    }

    @Test
    void servicesStackOnTheBranchThatTheyServeAndNoCardsOverlap() {
        Diagram diagram = Drafts.diagram(Drafts.withRoot("""
            {`id`: `a`, `type`: `every`, `children`: [
              {`id`: `look`, `type`: `sequence`, `children`: [{`id`: `l1`, `type`: `fail`}, {`id`: `l2`, `type`: `fail`}]},
              {`id`: `b`, `type`: `every`, `when`: `true`, `children`: [{`id`: `hear`, `type`: `fail`},
                {`id`: `main`, `type`: `selector`, `children`: [{`id`: `m1`, `type`: `idle`}, {`id`: `m2`, `type`: `idle`}]}]}]}"""));
        Function<String, Card> card =
                id -> diagram.card(new Selectable.Node(id)).orElseThrow();

        assertThat(List.of(card.apply("b"), card.apply("main"))).allSatisfy(served -> {
            assertThat(served.y).isEqualTo(served.above.bottom() + TreeLayout.SERVICE_GAP);
            assertThat(List.of(served.x, served.right())).containsExactly(served.above.x, served.above.right());
        });
        assertThat(card.apply("a").wired()).containsExactly(card.apply("look"));
        assertThat(diagram.cards)
                .allMatch(
                        one -> diagram.cards.stream().noneMatch(other -> other != one && other.touches(one.bounds())));
    }

    @Test
    void aStateTellsWhatItsServiceServesAndAnArrowsNumberStandsApart() {
        Diagram diagram = Drafts.diagram(Drafts.withRoot("""
            {`id`: `m`, `type`: `stateMachine`, `children`: [{`id`: `s`, `type`: `state`, `label`: `Rest`,
              `transitions`: [{`to`: `s`, `after`: 2}, {`to`: `s`, `after`: 3}],
              `children`: [{`id`: `e`, `type`: `every`, `children`: [{`id`: `a`, `type`: `fail`}, {`id`: `b`, `type`: `idle`}]}]}]}"""));

        assertThat(lines(diagram.start.content)).containsExactly("Rest", "Idle");
        assertThat(lines(diagram.arrows.get(0).label().content).get(0)).startsWith("(1) after 2");
    }
}
