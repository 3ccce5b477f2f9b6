package dev.deadwood.world.sim;

import static dev.deadwood.world.sim.Stage.log;
import static dev.deadwood.world.sim.Stage.node;
import static dev.deadwood.world.sim.Stage.once;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.LifeEvent.Kind;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sight, hearing, damage and word from allies. */
class SensesTest {
    private static Stage guard(String senses) {
        return new Stage()
                .creature("guard", "`senses`: {" + senses + "}", node("findContact", "`into`: `it`"))
                .place("guard", 5, 5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5    | 9   | in view
            5    | 1   | outside its 90° view
            9    | 6   | outside its 90° view
            5    | 4.2 | in view
            5    | 12  | behind a wall
            12.5 | 13  | it sees only 10 m""")
    void itSeesWithinItsConeAndSaysWhyNot(double x, double y, String reason) {
        Stage stage = guard("`sightRange`: 10, `sightAngle`: 90")
                .walled()
                .place("hero", x, y)
                .run(2);

        assertThat(stage.targets(Kind.NOTICE)).isEqualTo(reason.equals("in view") ? List.of(1L) : List.of());
        assertThat(stage.notes(0)).singleElement().asString().contains(reason);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 20, 60})
    void awarenessFillsAndDrainsInTheSameTimeAtAnyRate(int rate) {
        Stage stage = guard("`sightRange`: 10, `noticeTime`: 4, `forgetTime`: 3")
                .at(rate)
                .place("hero", 5, 10)
                .run(4);
        stage.world.carry(stage.being(1), new Point(25, 2));
        stage.run(1);

        assertThat(stage.being(0).contacts())
                .singleElement()
                .extracting(Contact::at, Contact::visible)
                .containsExactly(new Point(5, 10), false);
        stage.run(3);
        assertThat(stage.times(Kind.NOTICE).get(0)).isCloseTo(2, within(0.21));
        assertThat(stage.times(Kind.LOSE).get(0)).isCloseTo(7, within(0.21));
        assertThat(stage.being(0).contacts()).isEmpty();
    }

    @Test
    void oneThatIsNoticedIsSeenFurtherAndDarknessShortensSight() {
        Stage stage = guard("`sightRange`: 6, `loseRange`: 12, `noticeTime`: 0")
                .place("hero", 5, 15)
                .run(1);
        assertThat(stage.being(0).contacts()).isEmpty();
        stage.world.carry(stage.being(1), new Point(5, 9));
        stage.run(0.2).world.carry(stage.being(1), new Point(5, 15));
        assertThat(stage.run(1).being(0).contacts().get(0).visible()).isTrue();

        Stage night = guard("`sightRange`: 12, `darkRange`: 2")
                .with("`hour`: 0")
                .place("hero", 5, 14)
                .run(1);
        assertThat(night.notes(0).toString()).contains("too dark");
    }

    @Test
    void onlyEnemiesAreNoticedUntilANeutralAttacks() {
        Stage stage = new Stage()
                .file(
                        "guard.creature.json",
                        "{`senses`: {`sightRange`: 9}, `friendlyTo`: [`elves`], `neutralTo`: [`players`]}")
                .file("elf.creature.json", "{`faction`: `elves`}")
                .place("guard", 5, 5)
                .place("hero", 5, 8)
                .place("elf", 6, 8)
                .run(2);
        assertThat(stage.being(0).contacts()).isEmpty();

        stage.life().combat.hurt(stage.being(0), stage.being(2), 1, "slip");
        stage.life().combat.hurt(stage.being(0), stage.being(1), 1, "stab");
        assertThat(stage.events(Kind.NOTICE)).singleElement().asString().contains("\"target\":1", "damage");
    }

    @Test
    void theMemoryKeepsTheNearest() {
        Stage stage = guard("`sightRange`: 15, `memory`: 2")
                .place("hero", 5, 14)
                .place("hero", 5, 8)
                .place("hero", 5, 11)
                .run(1);

        assertThat(stage.being(0).contacts()).extracting(Contact::id).containsExactly(2L, 3L);
    }

    @ParameterizedTest
    @CsvSource({"13, 5, true", "5, 13, false", "5, 11.5, true", "19.5, 5, false"})
    void aWallMufflesANoise(double x, double y, boolean isHeard) {
        Stage stage = guard("`hearingRange`: 30")
                .walled()
                .creature("thief", "`tags`: [`player`]", once(node("makeNoise", "`range`: 14")))
                .place("thief", x, y)
                .run(0.05);

        assertThat(stage.being(0).contacts())
                .extracting(Contact::at)
                .isEqualTo(isHeard ? List.of(new Point(x, y)) : List.of());
    }

    @Test
    void footstepsGiveAWalkerAwayAndFriendsAreToldOnce() {
        Stage stage = guard("`hearingRange`: 8, `alertRange`: 11")
                .place("guard", 15, 5)
                .place("guard", 25, 5)
                .file(
                        "thief.creature.json",
                        "{`tags`: [`player`], `senses`: {`footsteps`: 5}, `steering`: {`speed`: 0.5}}")
                .place("thief", 3, 3)
                .run(3);
        assertThat(stage.events(Kind.NOISE)).isEmpty();

        stage.world.steer(stage.being(3), new Point(1, 0));
        stage.run(3);
        assertThat(stage.events(Kind.NOTICE))
                .extracting(LifeEvent::entity, event -> event.details().text("cause"))
                .containsExactly(tuple(0L, "hearing"), tuple(1L, "ally"));
        stage.assertRewindsAndSaves(2);
    }

    @Test
    void aVariableHidesAPropertyOfItsName() {
        Stage stage = new Stage()
                .creature(
                        "rat", "`variables`: {`enemy`: {`type`: `number`, `default`: 4}}", once(log("self.enemy + 1")))
                .place("rat", 2, 2);

        assertThat(stage.run(0.1).logs()).containsExactly("5");
    }

    @Test
    void aPlacedCreatureFacesAsItsWorldSaysAndKnowsWhereItSpawned() {
        SourceProject project = guard("`sightRange`: 9")
                .tree("guard", once(node("moveTo", "`to`: [9, 1]"), log("birthplace(self)")))
                .project();
        World world =
                Worlds.start(Worlds.edit(project, "w.world.json", "`at`:", "\"facing\": \"upLeft\", \"at\":"), 1, 1);
        assertThat(world.life().find(0).facing().distanceTo(new Point(-0.7071, -0.7071)))
                .isLessThan(1e-4);

        List<LifeEvent> events = new ArrayList<>();
        world.onEvent(events::add);
        Worlds.run(world, 4);
        assertThat(events).singleElement().asString().contains("(5, 5)");
    }

    @Test
    void aFaintNoiseDoesNotPushAnEnemyInViewOutOfAFullMemory() {
        Stage stage = guard("`sightRange`: 9, `hearingRange`: 9, `memory`: 1")
                .place("hero", 5, 8)
                .place("hero", 5, 2)
                .run(1);
        stage.life().perception.makeNoise(stage.being(2), new Point(5, 2), 9, 0.25);

        assertThat(stage.being(0).contacts()).extracting(Contact::id).containsExactly(1L);
        assertThat(stage.run(1).events(Kind.LOSE)).isEmpty();
    }

    @Test
    void anEnemyThatAnEditMakesAFriendIsLost() {
        Stage stage = guard("`sightRange`: 9").place("hero", 5, 8).run(1);
        stage.world.reload(
                Worlds.edit(stage.project(), "guard.creature.json", "`senses`", "\"faction\": \"players\", \"senses\""),
                stage.world.plan());

        assertThat(stage.run(0.2).targets(Kind.LOSE)).containsExactly(1L);
    }

    @Test
    void aVariableCanStartAtTheBirthplace() {
        SourceProject project =
                guard("`sightRange`: 9").tree("guard", once(log("post"))).project();
        String variables =
                "\"variables\": {\"post\": {\"type\": \"point\", \"default\": \"=birthplace(self)\"}}, \"senses\":";
        World world = Worlds.start(Worlds.edit(project, "guard.creature.json", "`senses`:", variables), 1, 1);
        assertThat(world.life().find(0).get("post")).isEqualTo(new Point(5, 5));
    }
}
