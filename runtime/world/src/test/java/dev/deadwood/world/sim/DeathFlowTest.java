package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.TickRate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each field of a death config changes what happens in a world, when nothing else is changed. */
class DeathFlowTest {
    private static final int VICTIM = 0;
    private static final int KILLER = 1;
    private static final String LISTS = "`spawnFx`: [{`asset`: `puff`}]";

    /** A victim on a slope, with a wall just behind it and a killer in front, in a lane one tile wide. */
    private static SourceProject project(String death, String victim) {
        return Worlds.project(
                "d.death.json",
                "{" + death + "}",
                "victim.creature.json",
                "{`death`: `d`, " + victim + "}",
                "killer.creature.json",
                "{`tags`: [`player`]}",
                "imp.creature.json",
                "{}",
                "bone.item.json",
                "{}",
                "bones.loot.json",
                "{`pools`: [{`entries`: [{`item`: `bone`, `min`: 2}]}], `experience`: 3}",
                "w.world.json",
                "{`legend`: {`a`: {`height`: 1}, `b`: {`height`: 2}, `c`: {`kind`: `wall`, `height`: 3}}, `tiles`: [`..abc...`], `creatures`: [{`creature`: `victim`, `at`: [3.5, 0.5]}, {`creature`: `killer`, `at`: [1.5, 0.5]}]}");
    }

    private static World killed(String death, String victim, double seconds) {
        World world = Worlds.start(project(death, victim), 0, 1);
        world.life().combat.hurt(world.life().find(VICTIM), world.life().find(KILLER), 100, "attack");
        world.tick();
        return Worlds.run(world, seconds);
    }

    private static World killed(String death, double seconds) {
        return killed(death, "", seconds);
    }

    private static Body victim(World world) {
        return WorldFrame.of(world).body(VICTIM).orElseThrow();
    }

    private static double secondsToRemoval(String death) {
        World world = killed(death, "`body`: {`deathClip`: 0.75}", 0);
        while (world.life().find(VICTIM) != null && world.ticks() < 1000) {
            world.tick();
        }
        return world.life().seconds();
    }

    private static List<String> props(World world) {
        return WorldFrame.of(world).props().stream()
                .map(prop -> prop.kind() + " " + prop.what() + " " + Values.text(prop.amount()))
                .toList();
    }

    /** How far the killer gets when it walks at the body for this long. */
    private static double walkInto(World world, double seconds) {
        for (int i = 0; i < seconds * TickRate.DEFAULT.perSecond(); i++) {
            world.life().space().moveToward(world.life().find(KILLER), 3.7, 0.5, 3, Space.Route.USUAL);
            world.tick();
        }
        return world.life().find(KILLER).x();
    }

    @Test
    void enable() {
        assertThat(props(killed(LISTS, 1))).hasSize(1);
        World off = killed("`enable`: false, " + LISTS, 1);
        assertThat(props(off)).isEmpty();
        assertThat(victim(Worlds.run(off, 60)))
                .extracting(Body::alive, Body::opacity, Body::fallen)
                .containsExactly(false, 1.0, 0.0);
    }

    @Test
    void despawnDelay() {
        assertThat(List.of(secondsToRemoval(""), secondsToRemoval("`despawnDelay`: 4.5")))
                .containsExactly(3.0, 4.5);
    }

    @Test
    void canFadeOut() {
        assertThat(List.of(
                        victim(killed("", 2.5)).opacity(),
                        victim(killed("`canFadeOut`: false", 2.5)).opacity()))
                .containsExactly(0.5, 1.0);
    }

    @Test
    void fadeOutDelay() {
        assertThat(List.of(
                        victim(killed("", 1.5)).opacity(),
                        victim(killed("`fadeOutDelay`: 1", 1.5)).opacity()))
                .containsExactly(1.0, 0.75);
    }

    @Test
    void canPlayAnim() {
        assertThat(List.of(
                        victim(killed("", 1)).fallen(),
                        victim(killed("`canPlayAnim`: false", 1)).fallen()))
                .containsExactly(0.5, 0.0);
    }

    @Test
    void animAsDuration() {
        assertThat(List.of(
                        secondsToRemoval(""),
                        secondsToRemoval("`animAsDuration`: true"),
                        secondsToRemoval("`animAsDuration`: true, `canPlayAnim`: false")))
                .containsExactly(3.0, 0.75, 3.0);
    }

    @Test
    void animLength() {
        assertThat(List.of(
                        victim(killed("", 0.5)).fallen(),
                        victim(killed("`animLength`: 1", 0.5)).fallen()))
                .containsExactly(0.25, 0.5);
    }

    @Test
    void lifeSpanEndsALifeAndIsNotSuicide() {
        assertThat(victim(Worlds.run(Worlds.start(project(LISTS, ""), 0, 1), 60))
                        .alive())
                .isTrue();
        World world = Worlds.run(Worlds.start(project("`lifeSpan`: 2, " + LISTS, ""), 0, 1), 2);
        assertThat(victim(world).alive()).isTrue();
        world.tick();
        assertThat(victim(world).alive()).isFalse();
        assertThat(props(world)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void excludeFromHashGrid(boolean on) {
        SourceProject project = project("`excludeFromHashGrid`: " + on, "")
                .with(Worlds.file("killer.creature.json", "{`brain`: `look`}"))
                .with(
                        Worlds.file(
                                "look.tree.json",
                                "{`blackboard`: {`it`: {`type`: `entity`}}, `root`: {`id`: `f`, `type`: `findNearest`, `args`: {`into`: `it`, `state`: `dying`}}}"));
        World world = Worlds.start(project, 0, 1);
        world.life().deaths.kill(world.life().find(VICTIM), null, "test");
        assertThat(Worlds.run(world, 1).agent(KILLER).orElseThrow().get("it"))
                .isEqualTo(on ? Entity.NONE : new Entity(VICTIM));
    }

    @Test
    void canFallDown() {
        assertThat(Stream.of("", "`canFallDown`: false")
                        .map(death -> victim(killed(death, "`body`: {`flying`: true}", 1))
                                .altitude()))
                .containsExactly(0.0, 2.0);
    }

    @Test
    void disableCollisionWithAgent() {
        assertThat(walkInto(killed("", 0), 2)).isLessThan(3.3);
        assertThat(walkInto(killed("`disableCollisionWithAgent`: true", 0), 2)).isCloseTo(3.7, within(1e-9));
    }

    @Test
    void disableCollisionWithAgentDelay() {
        World world = killed("`disableCollisionWithAgent`: true, `disableCollisionWithAgentDelay`: 2.1", 0);
        assertThat(walkInto(world, 2)).isLessThan(3.3);
        assertThat(walkInto(world, 0.5)).isCloseTo(3.7, within(1e-9));
    }

    @Test
    void disableCollisionWithObstacles() {
        assertThat(victim(killed("", 2)).x()).isLessThan(3.71);
        assertThat(victim(killed("`disableCollisionWithObstacles`: true", 2)).x())
                .isCloseTo(4.7, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void theTwoSuicideFlagsAreIndependent(boolean instant, boolean noSpawns) {
        String death = "`instantRemovalOnSuicide`: " + instant + ", `disableDeathSpawnOnSuicide`: " + noSpawns
                + ", `spawnFx`: [{`asset`: `puff`, `attached`: true, `despawnWithParent`: false}, {`asset`: `late`, `delay`: 0.5}]";
        World world = Worlds.start(
                project(death, "`brain`: `end`")
                        .with(Worlds.file("end.tree.json", "{`root`: {`id`: `s`, `type`: `suicide`}}")),
                0,
                1);
        world.tick();
        assertThat(world.life().find(VICTIM) == null).isEqualTo(instant);
        assertThat(props(Worlds.run(world, 1))).hasSize(noSpawns ? 0 : 2);
        World killed = killed(death, 1);
        assertThat(List.of(killed.bodies().size(), props(killed).size())).containsExactly(2, 2);
    }

    @Test
    void forceGroundAlignment() {
        assertThat(Stream.of("", "`forceGroundAlignment`: true")
                        .map(death -> victim(killed(death, 1)).tilt()))
                .containsExactly(new Point(0, 0), new Point(1, 0));
    }

    @Test
    void spawnActor() {
        assertThat(killed("", 1).bodies()).hasSize(2);
        World world = killed(
                "`spawnActor`: [{`what`: `imp`, `quantity`: 2, `delay`: 4, `lifeSpan`: 2}, {`what`: `props/urn`}, {`what`: `imp`, `enable`: false}]",
                3.95);
        assertThat(props(world)).containsExactly("ACTOR props/urn 1");
        assertThat(world.bodies()).hasSize(1);
        assertThat(Worlds.run(world, 0.05).bodies())
                .extracting(body -> body.creature().name())
                .containsExactly("killer", "imp", "imp");
        assertThat(Worlds.run(world, 2).bodies()).hasSize(1);
    }

    @Test
    void spawnFxGoesWithTheBodyOnlyIfItIsAttachedAndToldTo() {
        assertThat(props(killed("", 1))).isEmpty();
        World world = killed(
                "`spawnFx`: [{`asset`: `bound`, `attached`: true}, {`asset`: `loose`}, {`asset`: `left`, `attached`: true, `despawnWithParent`: false, `offset`: [0, 1]}]",
                2);
        assertThat(WorldFrame.of(world).props())
                .extracting(prop -> prop.at().x())
                .containsExactly(victim(world).x(), 3.5, victim(world).x() - 1);
        assertThat(props(Worlds.run(world, 1))).containsExactly("EFFECT loose 1", "EFFECT left 1");
        assertThat(props(Worlds.run(world, 2))).isEmpty();
    }

    @Test
    void playSound() {
        assertThat(props(killed("`playSound`: [{`asset`: `thud`, `volume`: 0.5}]", 1)))
                .containsExactly("SOUND thud 0.5");
    }

    @Test
    void spawnLoot() {
        assertThat(props(killed("`spawnLoot`: [{`table`: `bones`, `delay`: 5}]", 5)))
                .containsExactly("ITEM bone 2", "EXPERIENCE  3");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 2.5})
    void aRestoreInMidFallOrMidFadeEqualsAnUnbrokenRun(double seconds) {
        String death = "`spawnActor`: [{`what`: `imp`, `delay`: 3.5}], `spawnLoot`: [{`table`: `bones`, `delay`: 2.8}]";
        String flyer = "`body`: {`flying`: true}";
        World unbroken = killed(death, flyer, seconds);
        assertThat(
                        seconds < 1
                                ? victim(unbroken).altitude() / 2
                                : victim(unbroken).opacity())
                .isStrictlyBetween(0.1, 0.9);
        World restored = Worlds.start(project(death, flyer), 0, 1);
        restored.restore(unbroken.snapshot());
        for (int tick = 0; tick < 100; tick++) {
            assertThat(Worlds.run(restored, 0.05).snapshot().hash())
                    .isEqualTo(Worlds.run(unbroken, 0.05).snapshot().hash());
            assertThat(restored.bodies()).isEqualTo(unbroken.bodies());
        }
        assertThat(restored.bodies()).extracting(body -> body.creature().name()).containsExactly("killer", "imp");
    }

    @ParameterizedTest
    @CsvSource({"1, GENERATIONS", "1000, POPULATION"})
    void aCreatureThatSpawnsItselfOnDeathMeetsACap(int quantity, String cap) {
        World world = Worlds.start(
                project(
                        "`lifeSpan`: 0.1, `despawnDelay`: 0.2, `canFadeOut`: false, `canPlayAnim`: false, `spawnActor`: [{`what`: `victim`, `lifeSpan`: -1, `quantity`: "
                                + quantity + "}]",
                        ""),
                0,
                1);
        List<LifeEvent> troubles = Worlds.troubles(world);
        assertThat(Worlds.run(world, 10).bodies()).hasSize(1);
        assertThat(troubles.get(0).details().text("what")).isEqualTo(cap);
        assertThat(troubles.get(0).details().text("message")).contains("`victim`");
    }

    @Test
    void whatIsBoundToABodyThatGoesAtOnceGoesWithIt() {
        assertThat(props(killed(
                        "`despawnDelay`: 0, `spawnFx`: [{`asset`: `aura`, `attached`: true, `lifeSpan`: -1}]", 1)))
                .noneMatch(prop -> prop.contains("aura"));
    }
}
