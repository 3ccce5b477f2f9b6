package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.world.game.StandIns;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the preview runs for a game's declarations, when it has no code for them. */
class StandInsTest {
    private static final String GAME = "game.nodes.json";
    private static final String MEASURE = """
        {`name`: `measure`, `kind`: `task`, `standIn`: {`tree`: `measuring`}, `args`: [
          {`name`: `to`, `type`: `point`}, {`name`: `scale`, `type`: `number`, `default`: 2}, {`name`: `unused`, `type`: `text`, `default`: ``},
          {`name`: `end`, `type`: `point`, `output`: true}]}""";
    private static final String MEASURING = """
        {`blackboard`: {`to`: {`type`: `point`, `parameter`: true}, `scale`: {`type`: `number`, `parameter`: true}, `end`: {`type`: `point`, `result`: true}},
         `root`: {`id`: `r`, `type`: `sequence`, `children`: [{`id`: `think`, `type`: `wait`, `args`: {`seconds`: 1}},
           {`id`: `answer`, `type`: `set`, `args`: {`key`: `end`, `value`: `=to * scale`}}]}}""";

    @Test
    void aTreeGetsTheArgumentsTakesItsTimeAndWritesTheOutputs() {
        Stage stage = measuring().run(0.9);
        assertThat(logged(stage)).isEmpty();
        stage.assertRewindsAndSaves(0.05);

        assertThat(logged(stage.run(2.5))).containsExactly("6", "30");
    }

    @Test
    void anEditOfTheTreeReachesTheRunningNode() {
        Stage stage = measuring().run(0.5);
        SourceProject edited = Worlds.edit(stage.project(), "measuring.tree.json", "to * scale", "to");

        stage.world.reload(edited, stage.world.plan());

        assertThat(logged(stage.run(0.6))).containsExactly("3");
    }

    @Test
    void aRunningNodeCanChangeBetweenATreeAndAFixedResult() {
        Stage stage = measuring().run(0.5);
        SourceProject fixed = Worlds.edit(stage.project(), GAME, "`tree`:`measuring`", "`seconds`: 30");

        stage.world.reload(fixed, stage.world.plan());
        assertThat(logged(stage.run(2))).isEmpty();
        stage.world.reload(stage.project(), stage.world.plan());

        assertThat(logged(stage.run(1.2))).containsExactly("6");
    }

    @Test
    void aConditionsTreeDecidesItAndMayUseAnotherOfTheGamesNodes() {
        Stage stage = new Stage()
                .file(
                        GAME,
                        "{`nodes`: [{`name`: `isLate`, `kind`: `condition`, `standIn`: {`tree`: `late`}}, {`name`: `isDark`, `kind`: `condition`, `standIn`: {`tree`: `dark`}}]}")
                .tree("late", Stage.node("isDark", ""))
                .tree("dark", "{`id`: `r`, `type`: `succeed`, `when`: `time() >= 1`}")
                .creature("a", "", Stage.once(Stage.node("isLate", ""), Stage.log("time()")))
                .place("a", 1, 1);

        assertThat(logged(stage.run(2))).containsExactly("1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '§', textBlock = """
self.hp → 20
it.hp → 3
self.mood → calm
self.wounded → false
it.wounded → true
other.wounded → false
cost(it, 2) → 28
twice(self.hp) + twice(1) → 42
same(uniform(0, 1)) → true
luck() == luck() → false
self.girth → 8
""")
    void propertiesAndFunctionsHaveValues(String expression, String value) {
        Stage stage = new Stage()
                .file("deadwood.json", "{`constants`: {`low`: 5}}")
                .file(GAME, """
                {`properties`: [{`name`: `hp`, `type`: `number`}, {`name`: `mood`, `type`: `text`}, {`name`: `wounded`, `type`: `bool`, `standIn`: `self.hp < low`}],
                 `functions`: [
                  {`name`: `cost`, `type`: `number`, `args`: [{`name`: `to`, `type`: `entity`}, {`name`: `low`, `type`: `number`}], `standIn`: `distance(self.position, to.position) * low + self.hp`},
                  {`name`: `twice`, `type`: `number`, `args`: [{`name`: `n`, `type`: `number`}], `standIn`: `=n * 2`},
                  {`name`: `same`, `type`: `bool`, `args`: [{`name`: `n`, `type`: `number`}], `standIn`: `n == n`},
                  {`name`: `luck`, `type`: `number`, `standIn`: `uniform(0, 1)`}]}""")
                .creature(
                        "a",
                        "`attributes`: {`hp`: 20, `girth`: `=twice(4)`}, `variables`: {`mood`: {`type`: `text`, `default`: `calm`}}",
                        Stage.once(
                                Stage.node("findNearest", "`tag`: `prey`, `range`: 10, `into`: `it`"),
                                Stage.log(expression)))
                .file("b.creature.json", "{`tags`: [`prey`], `attributes`: {`hp`: 3}}")
                .place("a", 1, 1)
                .place("b", 5, 1);

        assertThat(logged(stage.run(0.1))).containsExactly(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '§', textBlock = """
`properties`: [{`name`: `mana`, `type`: `number`}] → warning: The property `mana` has no stand-in, so it reads as blank
`properties`: [{`name`: `hp`, `type`: `text`}] → but the creatures' `hp` is a number
`functions`: [{`name`: `f`, `type`: `number`}] → warning: The function `f` has no stand-in
`functions`: [{`name`: `f`, `type`: `number`, `standIn`: `true`}] → error:
`properties`: [{`name`: `p`, `type`: `number`, `standIn`: `self.hq`}] → Did you mean `hp`?
`properties`: [{`name`: `p`, `type`: `number`, `standIn`: `f()`}], `functions`: [{`name`: `f`, `type`: `number`, `standIn`: `self.p`}] → uses `p` itself
`nodes`: [{`name`: `n`, `kind`: `task`, `standIn`: {`tree`: `measurin`}}] → Did you mean `measuring`?
`nodes`: [{`name`: `n`, `kind`: `action`, `standIn`: {`tree`: `measuring`}}] → can take more than one tick
`nodes`: [{`name`: `n`, `kind`: `task`, `standIn`: {`tree`: `loop`}}] → uses `n` itself
`nodes`: [{`name`: `n`, `kind`: `decorator`, `standIn`: {`tree`: `measuring`}}] → Only a condition, an action or a task
`nodes`: [{`name`: `n`, `kind`: `task`, `standIn`: {`tree`: `measuring`}, `args`: [{`name`: `to`, `type`: `text`}]}] → `to` is declared as text
`nodes`: [{`name`: `n`, `kind`: `task`, `standIn`: {`tree`: `measuring`}, `args`: [{`name`: `to`, `type`: `point`, `output`: true}]}] → is not a result
`nodes`: [{`name`: `n`, `kind`: `task`, `standIn`: {`tree`: `measuring`}, `args`: [{`name`: `end`, `type`: `point`}]}] → does not receive it
`nodes`: [{`name`: `n`, `kind`: `task`, `standIn`: {`tree`: `measuring`}, `args`: [{`name`: `out`, `type`: `point`, `output`: true}]}] → never writes that output
`nodes`: [{`name`: `n`, `kind`: `task`, `standIn`: {`tree`: `measuring`}}] → so that parameter of its stand-in is blank
""")
    void aMistakeOrABlankIsReportedAtTheDeclaration(String declarations, String said) {
        Problems problems = new Problems();
        StandIns.check(
                Worlds.project(
                        GAME,
                        "{" + declarations + "}",
                        "measuring.tree.json",
                        MEASURING,
                        "loop.tree.json",
                        "{`root`: {`id`: `r`, `type`: `n`}}",
                        "a.creature.json",
                        "{`attributes`: {`hp`: 1}}"),
                problems);

        assertThat(problems.list())
                .anySatisfy(problem ->
                        assertThat(problem.toString()).startsWith(GAME + ":1:").contains(said));
    }

    @Test
    void standInsThatDoubleAtEachStepAreRefused() {
        List<String> functions = new ArrayList<>(List.of("{`name`: `f0`, `type`: `number`, `standIn`: `time()`}"));
        for (int i = 1; i < 50; i++) {
            functions.add("{`name`: `f%d`, `type`: `number`, `standIn`: `f%d() + f%<d()`}".formatted(i, i - 1));
        }
        Stage stage = new Stage().file(GAME, "{`functions`: " + functions + "}").creature("a", "", Stage.log("f49()"));

        assertThatThrownBy(() -> stage.run(0))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("more than 64 times");
    }

    private static Stage measuring() {
        return new Stage()
                .file(GAME, "{`nodes`: [" + MEASURE + "]}")
                .file("measuring.tree.json", MEASURING)
                .creature(
                        "a",
                        "",
                        Stage.once(
                                Stage.node("measure", "`to`: `=self.position`, `end`: `spot`"),
                                Stage.log("spot.x"),
                                Stage.node("measure", "`to`: [1, 1]"),
                                Stage.node("measure", "`to`: [3, 1], `scale`: 10, `end`: `spot`"),
                                Stage.log("spot.x + 0")))
                .place("a", 3, 4);
    }

    private static List<String> logged(Stage stage) {
        return stage.events.stream()
                .filter(event -> event.kind() == LifeEvent.Kind.LOG)
                .map(event -> event.details().text("message"))
                .toList();
    }
}
