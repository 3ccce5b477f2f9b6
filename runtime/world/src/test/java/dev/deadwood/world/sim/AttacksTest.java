package dev.deadwood.world.sim;

import static dev.deadwood.world.sim.Stage.log;
import static dev.deadwood.world.sim.Stage.node;
import static dev.deadwood.world.sim.Stage.once;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.life.LifeEvent.Kind;
import dev.deadwood.core.value.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Attacks with a shape, and projectiles. */
class AttacksTest {
    private static final String FIND =
            node("findNearest", "`into`: `it`, `tag`: `player`, `range`: 40, `mustSee`: false");

    private static Stage archer(String arrow) {
        return new Stage()
                .file("arrow.projectile.json", "{" + arrow + "}")
                .creature(
                        "archer",
                        "",
                        once(node("wait", "`seconds`: 0.5"), FIND, node("shoot", "`projectile`: `arrow`, `at`: `=it`")))
                .place("archer", 5, 5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            `shape`: `circle`, `range`: 3                                  | 1 2 3
            `shape`: `cone`, `range`: 3, `angle`: 100                      | 1 2
            `shape`: `line`, `range`: 6, `width`: 1                        | 1 4
            `shape`: `circle`, `range`: 1, `from`: `target`, `at`: [5, 9]  | 4
            `shape`: `circle`, `range`: 3, `hits`: `friends`               | 5""")
    void aStrikeHitsThoseInItsShapeOnce(String args, String victims) {
        Stage stage = new Stage()
                .walled()
                .creature("ogre", "", once(node("strike", args + ", `active`: 0.3")))
                .file("imp.creature.json", "{}")
                .place("ogre", 5, 5)
                .place("hero", 5, 7)
                .place("hero", 6.5, 7)
                .place("hero", 5, 3)
                .place("hero", 5, 9.5)
                .place("imp", 4, 5)
                .place("hero", 5, 11.2)
                .run(2);

        assertThat(stage.targets(Kind.HIT).stream().map(String::valueOf)).containsExactly(victims.split(" "));
        assertThat(stage.times(Kind.HIT)).containsOnly(0.5);
    }

    @ParameterizedTest
    @CsvSource({"0.3, 0", "0.7, 1"})
    void aHaltInTheWindUpCancelsIt(double haltAt, int hits) {
        Stage stage = new Stage()
                .creature(
                        "ogre",
                        "",
                        once(node(
                                "forceSuccess",
                                "",
                                node("timeout", "`seconds`: " + haltAt, node("strike", "`knockBack`: 2")))))
                .place("ogre", 5, 5)
                .place("hero", 5, 6.5)
                .run(0.2);
        assertThat(stage.life().strikes.all()).hasSize(1);

        stage.run(2);
        assertThat(stage.events(Kind.HIT)).hasSize(hits);
        assertThat(stage.being(1).y()).isCloseTo(6.5 + 2 * hits, within(0.05));
        assertThat(stage.life().strikes.all()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 5", "2, 100000", "20, 12", "20, 3000", "60, 1"})
    void aProjectilePassesNoWallAndNoBody(int rate, double speed) {
        String arrow = "`speed`: " + speed + ", `lifeSpan`: 20, `damage`: 99";
        Stage open = archer(arrow).at(rate).walled().place("hero", 5, 9).run(9);
        Stage hidden = archer(arrow).at(rate).walled().place("hero", 5, 11.31).run(9);

        assertThat(open.events(Kind.DEATH)).singleElement().asString().contains("\"cause\":\"arrow\"", "\"killer\":0");
        assertThat(hidden.events(Kind.HIT)).isEmpty();
        assertThat(hidden.events(Kind.IMPACT).get(0).details().number("y", 0)).isCloseTo(10, within(0.02));
    }

    @Test
    void aBodyThatCrossesItsPathWithinATickIsHit() {
        Stage stage = archer("`speed`: 0.01, `lifeSpan`: 9")
                .at(2)
                .file("runner.creature.json", "{`tags`: [`player`], `steering`: {`speed`: 100}}")
                .place("runner", 25, 5)
                .run(1.5);
        stage.world.carry(stage.being(0), new Point(5, 20));
        stage.world.carry(stage.being(1), new Point(7.3, 5));
        stage.world.steer(stage.being(1), new Point(-1, 0));

        assertThat(stage.run(1).targets(Kind.HIT)).containsExactly(1L);
    }

    @ParameterizedTest
    @CsvSource({"'`lead`: 0', 0", "'`lead`: 1', 1", "'`homing`: 120', 1"})
    void aMovingTargetIsLedOrFollowed(String arrow, int hits) {
        Stage stage = archer(arrow).place("hero", 3, 17);
        stage.run(0).world.steer(stage.being(1), new Point(1, 0));

        assertThat(stage.run(3).events(Kind.HIT)).hasSize(hits);
    }

    @Test
    void itPiercesInOrderPassesFriendsAndRunsItsReaction() {
        Stage stage = archer("`speed`: 900, `pierce`: 1, `onHit`: `note`")
                .tree("note", log("other.y"))
                .file("imp.creature.json", "{}")
                .place("imp", 5, 7)
                .place("hero", 5, 15)
                .place("hero", 5, 9)
                .place("hero", 5, 12)
                .run(1);

        assertThat(stage.logs()).containsExactly("9", "12");
    }

    @Test
    void aFanIsEvenAndABlastReachesThoseNearby() {
        Stage fan = archer("`count`: 3, `spread`: 90").place("hero", 5, 20).run(0.6);
        assertThat(fan.life().projectiles.all().stream()
                        .map(shot -> Math.round(shot.direction().x() * 1000)))
                .containsExactly(707L, 0L, -707L);
        fan.assertRewindsAndSaves(2);

        Stage blast = archer("`blastRadius`: 2")
                .place("hero", 5, 12)
                .place("hero", 6.5, 12)
                .place("hero", 9, 12)
                .run(2);
        assertThat(blast.targets(Kind.HIT)).containsExactly(1L, 2L);
    }

    @Test
    void aProjectileOutlivesItsShooter() {
        Stage stage = archer("`speed`: 4, `onHit`: `note`")
                .tree("note", log("self.alive"))
                .place("hero", 5, 12)
                .run(0.6);
        stage.life().deaths.remove(stage.being(0));

        assertThat(stage.run(3).being(1).health()).isEqualTo(18);
        assertThat(stage.logs()).containsExactly("false");
    }

    @Test
    void itsReactionStillActsOnTheVictimOnceTheShooterHasGone() {
        String needsShooter = node(
                "selector",
                "",
                node("mount", "`who`: `=other`"),
                node("setAnimation", "`flag`: `cheer`"),
                log("'gone'"));
        Stage stage = archer("`speed`: 4, `onHit`: `bite`")
                .tree("bite", node("sequence", "", needsShooter, node("damage", "`who`: `=other`, `amount`: 5")))
                .place("hero", 5, 12)
                .run(0.6);
        stage.life().deaths.remove(stage.being(0));

        assertThat(stage.run(3).being(1).health()).isEqualTo(13);
        assertThat(stage.logs()).containsExactly("gone");
    }

    @Test
    void anEditThatRemovesItsNodeCancelsAStrike() {
        Stage stage = new Stage()
                .creature("ogre", "", once(node("strike", "")))
                .place("ogre", 5, 5)
                .place("hero", 5, 6.5)
                .run(0.2);
        new Stage().creature("ogre", "", once()).project().loadInto(stage.life(), new GameLinker<>());

        assertThat(stage.run(2).events(Kind.HIT)).isEmpty();
    }
}
