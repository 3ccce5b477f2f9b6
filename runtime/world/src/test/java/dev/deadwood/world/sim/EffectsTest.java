package dev.deadwood.world.sim;

import static dev.deadwood.world.sim.Stage.log;
import static dev.deadwood.world.sim.Stage.node;
import static dev.deadwood.world.sim.Stage.once;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.internal.creatures.config.StatusEffect;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.life.LifeEvent.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Status effects, and modifiers that last a while. */
class EffectsTest {
    private static void dose(Stage stage, int victim, int source) {
        StatusEffect type = stage.life().content().effect("e");
        stage.life().effects.apply(stage.being(victim), type, source, type.duration());
    }

    private static Stage effect(String fields) {
        return new Stage().file("e.effect.json", "{" + fields + "}");
    }

    @ParameterizedTest
    @CsvSource({
        "refresh, 20, 15, 5.5",
        "refresh, 2, 15, 5.5",
        "extend, 20, 12, 8",
        "stack, 60, 11, 5.5",
        "ignore, 20, 16, 4"
    })
    void aSecondDoseFollowsTheStacking(String stacking, int rate, double health, double end) {
        Stage stage = effect("`duration`: 4, `damage`: 1, `stacking`: `" + stacking + "`")
                .at(rate)
                .place("hero", 5, 5)
                .run(1.0 / rate);
        dose(stage, 0, -1);
        dose(stage.run(1.5), 0, -1);

        assertThat(stage.run(10).being(0).health()).isEqualTo(health);
        assertThat(stage.times(Kind.EXPIRE)).containsExactly(end);
    }

    @Test
    void itsKillIsCreditedAndItsReactionsRun() {
        Stage stage = effect(
                        "`duration`: -1, `damage`: 8, `interval`: 6, `onStart`: `a`, `onInterval`: `b`, `onEnd`: `c`")
                .tree("a", log("'from ' + other.x"))
                .tree("b", log("'again'"))
                .tree("c", log("'over'"))
                .place("hero", 5, 5)
                .place("hero", 9, 5);
        dose(stage, 0, 1);

        assertThat(stage.run(20).logs()).containsExactly("from 9", "again", "again", "again", "over");
        assertThat(stage.events(Kind.DEATH)).singleElement().asString().contains("\"cause\":\"e\"", "\"killer\":1");
    }

    @Test
    void itSlowsAndModifiesWithNoWiring() {
        Stage stage = effect(
                        "`duration`: 2, `speedFactor`: 0.5, `modifiers`: {`weak`: {`attribute`: `maxHealth`, `amount`: -5}}")
                .creature("rat", "", node("moveTo", "`to`: [25, 5], `speed`: 2"))
                .place("rat", 5, 5)
                .run(0.05);
        dose(stage, 0, -1);

        assertThat(stage.run(1).being(0).stats().maxHealth()).isEqualTo(15);
        assertThat(stage.being(0).velocity().x()).isCloseTo(1, within(1e-9));
        stage.assertRewindsAndSaves(2);
        assertThat(stage.being(0).stats().maxHealth()).isEqualTo(20);
        assertThat(stage.being(0).velocity().x()).isCloseTo(2, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1.3})
    void afterAStunTheBrainGoesOnWhereItWas(double stunAt) {
        Stage stage = effect("`duration`: 2, `stuns`: true")
                .creature(
                        "ogre",
                        "",
                        once(log("'a'"), node("wait", "`seconds`: 1"), node("strike", "`windUp`: 1"), log("'b'")))
                .place("ogre", 5, 5)
                .place("hero", 5, 6.5)
                .run(stunAt);
        dose(stage, 0, -1);
        stage.run(1).assertRewindsAndSaves(0);

        assertThat(stage.run(5).logs()).containsExactly("a", "b");
        assertThat(stage.times(Kind.HIT)).containsExactly(4.0);
        assertThat(stage.times(Kind.LOG)).containsExactly(0.0, 4.5);
    }

    @Test
    void aTagGivesImmunity() {
        Stage stage = effect("`immuneTags`: [`undead`]")
                .creature("lich", "`tags`: [`undead`]", node("applyEffect", "`effect`: `e`"))
                .place("lich", 5, 5);

        assertThat(stage.notes(0).toString()).contains("immune", "undead");
        assertThat(stage.being(0).effects()).isEmpty();
    }

    @Test
    void anEffectWhoseFileIsDeletedEnds() {
        Stage stage = effect("`stuns`: true").place("hero", 5, 5);
        dose(stage, 0, -1);
        stage.world.reload(stage.project().without("e.effect.json"), stage.world.plan());

        assertThat(stage.run(1).being(0).effects()).isEmpty();
    }

    @Test
    void aModifierLastsItsSeconds() {
        Stage stage = new Stage()
                .creature(
                        "rat",
                        "",
                        once(node("addModifier", "`attribute`: `maxHealth`, `amount`: 5, `name`: `fed`, `seconds`: 2")))
                .place("rat", 5, 5)
                .run(2);

        assertThat(stage.being(0).stats().maxHealth()).isEqualTo(25);
        stage.assertRewindsAndSaves(0.05);
        assertThat(stage.being(0).stats().maxHealth()).isEqualTo(20);
    }

    @Test
    void itsTreeCannotTakeTimeOrWriteAVariable() {
        SourceProject project = effect("`onStart`: `slow`, `onEnd`: `writes`")
                .tree("slow", node("wait", "`seconds`: 1"))
                .tree("writes", node("set", "`key`: `rage`, `value`: 1"))
                .file("rat.creature.json", "{`variables`: {`rage`: {`type`: `number`}}}")
                .project();

        assertThat(project.problems().toString()).contains("must end at once", "Use `setOn`");
    }
}
