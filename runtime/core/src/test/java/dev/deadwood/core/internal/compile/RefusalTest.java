package dev.deadwood.core.internal.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.deadwood.core.Projects;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.creatures.verb.LifeVocabulary;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
    private static final String LEAF = "{`id`: `x`, `type`: `succeed`}";

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '~', textBlock = """
            `type`: `sequnce`                                          → Did you mean `sequence`?
            `type`: `sequence`                                         → `sequence` has no children
            `type`: `succeed`, `children`: [LEAF]                      → cannot have children
            `type`: `succeed`, `whlie`: `true`                         → Did you mean `while`?
            `type`: `succeed`, `when`: `n`                             → where true or false is needed
            `type`: `succeed`, `when`: 3                               → `when` must be text
            `type`: `succeed`, `onEnter`: LEAF                         → cannot have `onEnter`
            `type`: `wait`                                             → `seconds` is missing
            `type`: `wait`, `args`: {`seconds`: `2`}                   → Write it without the quotes
            `type`: `wait`, `args`: {`seconds`: `n`}                   → start it with =
            `type`: `wait`, `args`: {`seconds`: -1}                    → a number of at least 0
            `type`: `wait`, `args`: {`seconds`: 1e999}                 → a number of at least 0
            `type`: `idle`, `args`: {`seconds`: 1}                     → has no argument `seconds`
            `type`: `repeat`, `args`: {`times`: 0}, `children`: [LEAF] → a whole number of at least 1
            `type`: `retry`, `args`: {`times`: `=1 - 1`}, `children`: [LEAF] → a whole number of at least 1
            `type`: `set`, `args`: {`key`: `m`, `value`: 1}            → `m` is not a key
            `type`: `set`, `args`: {`key`: `n`, `value`: true}         → must be a number, not true
            `type`: `findNearest`, `args`: {`into`: `n`}               → holds a number, but an entity is written
            `type`: `sendEvent`, `args`: {`event`: `bang`}             → `bang` is not an event
            `type`: `subtree`, `args`: {`tree`: `gone`}                → There is no tree named `gone`
            `type`: `subtree`, `args`: {`tree`: `t`}                   → runs itself
            `type`: `goals`, `children`: [LEAF]                        → must be `goal` nodes
            `type`: `state`, `children`: [LEAF]                        → must be a child of `stateMachine`
            `type`: `every`, `args`: {`seconds`: 1}, `children`: [LEAF] → takes 2 children, but has 1
            `type`: `attempt`, `args`: {`times`: 2}, `children`: [{`id`: `i`, `type`: `idle`}] → can take more than one tick
            `type`: `switch`, `args`: {`value`: `=n`}, `children`: [{`id`: `c`, `type`: `case`, `args`: {`is`: `a`}, `children`: [LEAF]}] → must be a number
            `type`: `goals`, `children`: [{`id`: `g`, `type`: `goal`, `args`: {`priority`: `=n`}, `children`: [LEAF]}] → must be known when the tree loads
            """)
    void refusesANode(String fields, String expected) {
        assertThat(Projects.problemsOf("{`id`: `r`, " + fields.replace("LEAF", LEAF) + "}"))
                .singleElement()
                .matches(Problem::isError)
                .asString()
                .contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '~', textBlock = """
            `transitions`: [{`to`: `t`}]                              → leads to `t`, which is not a state
            `transitions`: [{`to`: `s`, `on`: `sucess`}]              → Did you mean `success`?
            `transitions`: [{`to`: `s`, `after`: -1}]                 → at least 0
            `args`: {`final`: true}, `transitions`: [{`to`: `s`}]     → A final state cannot have transitions
            `onEnter`: {`id`: `e`, `type`: `idle`}                    → not allowed in `onEnter`
            `onExit`: {`id`: `e`, `type`: `retry`, `children`: [{`id`: `f`, `type`: `fail`}]} → not allowed in `onExit`
            """)
    void refusesAState(String fields, String expected) {
        assertThat(Projects.problemsOf("{`id`: `r`, `type`: `stateMachine`, `children`: [{`id`: `s`, `type`: `state`, "
                        + fields + ", `children`: [" + LEAF + "]}]}"))
                .singleElement()
                .matches(Problem::isError)
                .asString()
                .contains(expected);
    }

    @Test
    void everyProblemComesAtOnceWithItsFileLineAndNode() {
        SourceProject project = Projects.of("broken.tree.json", "{\n`root`: {`id` `a`}}", "t.tree.json", """
                {`root`: {`id`: `r`, `type`: `sequence`, `children`: [
                  {`id`: `a`, `type`: `wiat`},
                  {`id`: `b`, `type`: `wait`, `args`: {`seconds`: true}},
                  {`id`: `b`, `type`: `fail`},
                  {`id`: `c`, `type`: `subtree`, `args`: {`tree`: `nope`}},
                  {`id`: `d`, `type`: `invert`, `children`: [{`id`: `e`, `type`: `fail`}, {`id`: `f`, `type`: `fail`}]}]}}""");

        assertThat(project.problems())
                .extracting(Problem::place)
                .extracting(Place::file, Place::line, Place::node)
                .containsExactly(
                        tuple("broken.tree.json", 2, null),
                        tuple("t.tree.json", 2, "a"),
                        tuple("t.tree.json", 3, "b"),
                        tuple("t.tree.json", 4, "b"),
                        tuple("t.tree.json", 5, "c"),
                        tuple("t.tree.json", 6, "d"));
    }

    @Test
    void subtreesThatDoubleAtEachLevelAreRefused() {
        List<String> files = new ArrayList<>(List.of("t40.tree.json", "{`root`: " + LEAF + "}"));
        for (int i = 0; i < 40; i++) {
            String use = "`type`: `subtree`, `args`: {`tree`: `t" + (i + 1) + "`}}";
            files.addAll(List.of(
                    "t" + i + ".tree.json",
                    "{`root`: {`id`: `r`, `type`: `sequence`, `children`: [{`id`: `a`, " + use + ", {`id`: `b`, " + use
                            + "]}}"));
        }

        assertThatThrownBy(() -> Projects.of(files.toArray(String[]::new)).compile("t0", new GameLinker<>()))
                .hasMessageContaining("more than 100000 nodes");
    }

    @Test
    void aTreeAtTheDepthLimitRunsAndOnePastItIsRefused() {
        String root = LEAF;
        for (int i = 1; i < TreeCompiler.MAX_DEPTH; i++) {
            root = "{`id`: `n" + i + "`, `type`: `invert`, `children`: [" + root + "]}";
        }

        assertThat(Projects.problemsOf(root)).isEmpty();
        assertThat(Projects.problemsOf("{`id`: `top`, `type`: `invert`, `children`: [" + root + "]}"))
                .singleElement()
                .asString()
                .contains("200 nodes deep");
    }

    @Test
    void anAttributeCannotTakeTheNameOfABuiltInProperty() {
        for (String name : Vocabularies.BUILT_IN.properties().keySet()) {
            assertThat(Projects.of("c.creature.json", "{`attributes`: {`" + name + "`: 5}}")
                            .problems())
                    .hasSize(name.equals("maxHealth") || LifeVocabulary.HIDEABLE_PROPERTIES.contains(name) ? 0 : 1);
        }
    }

    @Test
    void aGamesDeclarationHidesABuiltIn() {
        assertThat(Projects.of(
                                "g.nodes.json",
                                "{`nodes`: [{`name`: `attack`, `kind`: `task`}]}",
                                "t.tree.json",
                                "{`root`: {`id`: `a`, `type`: `attack`}}")
                        .problems())
                .isEmpty();
    }
}
