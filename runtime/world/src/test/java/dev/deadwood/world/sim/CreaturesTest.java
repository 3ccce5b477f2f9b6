package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Inheritance, attributes, equipment and reactions, in a world of two creatures. */
class CreaturesTest {
    private static final String BLOW =
            "`blackboard`: {`other`: {`type`: `entity`, `parameter`: true}, `damage`: {`type`: `number`, `parameter`: true}, `cause`: {`type`: `text`, `parameter`: true}}";
    private static final String PAIR =
            "{`creatures`: [{`creature`: `a`, `at`: [5, 5]}, {`creature`: `a`, `at`: [6, 5]}]}";

    private static SourceProject project(String... files) {
        return Worlds.project(
                Stream.concat(Stream.of("w.world.json", PAIR), Stream.of(files)).toArray(String[]::new));
    }

    private static World start(String... files) {
        return Worlds.start(project(files), 0, 1);
    }

    private static String tree(String keys, String... nodes) {
        return "{" + (keys.isEmpty() ? "" : keys + ", ") + "`root`: {`id`: `r`, `type`: `sequence`, `children`: ["
                + IntStream.range(0, nodes.length)
                        .mapToObj(i -> "{`id`: `n" + i + "`, `type`: " + nodes[i] + "}")
                        .collect(Collectors.joining(", "))
                + "]}}";
    }

    @Test
    void valuesMergeByNameAndAReactionIsReplacedWhole() {
        SimulatedBeing a = start(
                        "base.creature.json",
                        "{`tags`: [`old`], `attributes`: {`speed`: 1, `armor`: 2}, `variables`: {`n`: {`type`: `number`, `default`: 1}}, `body`: {`width`: 1, `height`: 3}, `reactions`: {`spawned`: `twice`}}",
                        "a.creature.json",
                        "{`extends`: `base`, `tags`: [`new`], `attributes`: {`speed`: 5}, `variables`: {`n`: {`default`: 3}}, `body`: {`height`: 2}, `reactions`: {`spawned`: `more`}}",
                        "twice.tree.json",
                        tree("", "`set`, `args`: {`key`: `n`, `value`: `=n * 2`}"),
                        "more.tree.json",
                        tree(
                                "",
                                "`subtree`, `args`: {`tree`: `twice`}",
                                "`set`, `args`: {`key`: `n`, `value`: `=n + 1`}"))
                .life()
                .find(0);
        assertThat(a.creature().tags()).containsExactlyInAnyOrder("old", "new");
        assertThat(List.of(
                        a.stats().attribute("speed"),
                        a.stats().attribute("armor"),
                        a.width(),
                        a.stats().height(),
                        a.get("n")))
                .containsExactly(5.0, 2.0, 1.0, 2.0, 7.0);
    }

    @Test
    void modifiersAddThenShareThenMultiplyAndTheRangeHoldsTheResult() {
        LifeSimulation life = start(
                        "a.creature.json",
                        "{`attributes`: {`speed`: 10}, `ranges`: {`speed`: {`max`: 200}}, `modifiers`: {`own`: {`attribute`: `speed`, `amount`: 2}}}",
                        "boots.item.json",
                        "{`slot`: `feet`, `modifiers`: {`swift`: {`attribute`: `speed`, `operation`: `multiplyBase`, `amount`: 0.25}}}")
                .life();
        SimulatedBeing a = life.find(0);
        life.condition.equip(a, GearSlot.MAIN_HAND, Gear.of("boots"));
        assertThat(a.stats().attribute("speed")).isEqualTo(12);
        life.condition.equip(a, GearSlot.FEET, Gear.of("boots"));
        life.condition.addModifier(a, new Modifier("b", "speed", Modifier.Operation.MULTIPLY_BASE, 0.25), false);
        life.condition.addModifier(a, new Modifier("t", "speed", Modifier.Operation.MULTIPLY_TOTAL, 1), false);
        life.condition.addModifier(a, new Modifier("u", "speed", Modifier.Operation.MULTIPLY_TOTAL, 2), false);
        assertThat(a.stats().attribute("speed")).isEqualTo((10 + 2) * 1.5 * 2 * 3);
        life.condition.addModifier(a, new Modifier("u", "speed", Modifier.Operation.MULTIPLY_TOTAL, 1), false);
        assertThat(a.stats().attribute("speed")).isEqualTo(72);
        life.condition.addModifier(a, new Modifier("u", "speed", Modifier.Operation.MULTIPLY_TOTAL, 9), true);
        assertThat(a.stats().attribute("speed")).isEqualTo(200);
    }

    @Test
    void valuesFollowVariablesAndFormulasButTheirRandomTermsAreFixedAtSpawn() {
        World world = start(
                "deadwood.json",
                "{`constants`: {`small`: 0.5}, `formulas`: {`size`: `baby ? small : 2 * half`, `half`: `1`}}",
                "a.creature.json",
                "{`attributes`: {`luck`: `=uniform(0, 1)`}, `variables`: {`baby`: {`type`: `bool`}}, `body`: {`height`: `=size`}}");
        SimulatedBeing a = world.life().find(0);
        double luck = a.stats().attribute("luck");
        assertThat(a.stats().height()).isEqualTo(2);
        Worlds.run(world, 1).life().condition.set(a, "baby", true);
        assertThat(a.stats().height()).isEqualTo(0.5);
        assertThat(a.stats().attribute("luck"))
                .isEqualTo(luck)
                .isNotEqualTo(world.life().find(1).stats().attribute("luck"));
    }

    @Test
    void aBrainSeesAnothersVariableAsItWasBeforeTheTick() {
        World world = Worlds.run(
                start(
                        "a.creature.json",
                        "{`brain`: `t`, `variables`: {`n`: {`type`: `number`}, `seen`: {`type`: `number`}, `own`: {`type`: `number`}}}",
                        "t.tree.json",
                        tree(
                                "`blackboard`: {`it`: {`type`: `entity`}}",
                                "`set`, `args`: {`key`: `n`, `value`: `=n + 1`}",
                                "`findNearest`, `args`: {`into`: `it`}",
                                "`set`, `args`: {`key`: `seen`, `value`: `=it.n`}",
                                "`set`, `args`: {`key`: `own`, `value`: `=self.n`}")),
                0.25);
        assertThat(world.life().beings())
                .extracting(being -> being.get("seen"), being -> being.get("own"))
                .containsExactly(tuple(4.0, 5.0), tuple(4.0, 5.0));
    }

    @Test
    void reactionsRunInOrderAndStruckCanChangeTheDamage() {
        String[] files = Stream.concat(
                        Stream.of(
                                "a.creature.json",
                                "{`reactions`: {`struck`: `struck`, `hurt`: `hurt`, `hit`: `hit`, `died`: `died`, `killed`: `killed`}}",
                                "struck.tree.json",
                                tree(BLOW, "`set`, `args`: {`key`: `damage`, `value`: `=damage / 2`}")),
                        Stream.of("hurt", "hit", "died", "killed")
                                .flatMap(name -> Stream.of(
                                        name + ".tree.json",
                                        tree(
                                                BLOW,
                                                "`log`, `args`: {`message`: `='" + name
                                                        + " ' + other + ' ' + damage + ' ' + cause`}"))))
                .toArray(String[]::new);
        LifeSimulation life = start(files).life();
        List<String> said = new ArrayList<>();
        life.onEvent(event -> said.add(event.entity() + " "
                + (event.kind() == LifeEvent.Kind.LOG
                        ? event.details().text("message")
                        : event.kind().name())));
        life.combat.hurt(life.find(0), life.find(1), 100, "axe");
        assertThat(said)
                .containsExactly(
                        "1 HIT",
                        "0 hurt #1 20 axe",
                        "1 hit #0 20 axe",
                        "0 DEATH",
                        "0 died #1 0 axe",
                        "1 killed #0 0 axe");
        life.combat.hurt(life.find(1), null, 6, "axe");
        assertThat(life.find(1).health()).isEqualTo(17);
    }

    @Test
    void twoHitsInOneTickHaveDifferentRandomNumbers() {
        LifeSimulation life = start(
                        "a.creature.json",
                        "{`reactions`: {`struck`: `t`}}",
                        "t.tree.json",
                        tree(BLOW, "`set`, `args`: {`key`: `damage`, `value`: `=uniform(1, 2)`}"))
                .life();
        life.combat.hurt(life.find(0), null, 1, "");
        double first = 20 - life.find(0).health();
        life.combat.hurt(life.find(0), null, 1, "");
        assertThat(20 - life.find(0).health()).isNotCloseTo(2 * first, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"1, CHAIN", "3, REACTIONS"})
    void aReactionThatSetsItselfOffMeetsACap(int blows, String cap) {
        World world = start(
                "a.creature.json",
                "{`attributes`: {`maxHealth`: 1e9}, `reactions`: {`hurt`: `t`}}",
                "t.tree.json",
                tree(
                        BLOW,
                        Collections.nCopies(blows, "`damage`, `args`: {`who`: `=other`}")
                                .toArray(String[]::new)));
        List<LifeEvent> troubles = Worlds.troubles(world);
        world.life().combat.hurt(world.life().find(0), world.life().find(1), 1, "");
        assertThat(troubles).extracting(event -> event.details().text("what")).containsExactly(cap);
        assertThat(Worlds.run(world, 1).bodies()).isNotEmpty().allMatch(Body::alive);
    }

    @Test
    void twoRidersNeverTakeOneMountAndTheRiderSteers() {
        World world = start(
                "a.creature.json",
                "{`brain`: `go`, `reactions`: {`spawned`: `ride`}}",
                "b.creature.json",
                "{`tags`: [`steed`]}",
                "go.tree.json",
                tree("", "`moveTo`, `when`: `self.mount != none`, `args`: {`to`: [15, 6], `within`: 0}"),
                "ride.tree.json",
                tree(
                        "`blackboard`: {`it`: {`type`: `entity`}}",
                        "`findNearest`, `args`: {`into`: `it`, `tag`: `steed`}",
                        "`mount`, `args`: {`who`: `=it`}"),
                "w.world.json",
                PAIR.replace("]}]}", "]}, {`creature`: `b`, `at`: [9, 6]}]}"));
        assertThat(Worlds.run(world, 6).life().beings())
                .extracting(SimulatedBeing::mount, SimulatedBeing::x)
                .containsExactly(tuple(2L, 15.0), tuple(-1L, 6.0), tuple(-1L, 15.0));
    }

    @Test
    void anItemIsPickedUpOnceWearsOutAndBreaks() {
        World world = start(
                "a.creature.json",
                "{`reactions`: {`seesItem`: `take`, `hurt`: `wear`}}",
                "cap.item.json",
                "{`slot`: `head`, `durability`: 2}",
                "take.tree.json",
                tree(
                        "`blackboard`: {`item`: {`type`: `text`, `parameter`: true}}",
                        "`pickUp`, `args`: {`item`: `=item`}"),
                "wear.tree.json",
                tree("", "`wearItem`, `args`: {`slot`: `head`}"),
                "w.world.json",
                PAIR.replace("]}]}", "]}], `items`: [{`item`: `cap`, `at`: [5.5, 5]}]}"));
        LifeSimulation life = Worlds.run(world, 1).life();
        assertThat(life.beings()).extracting(being -> being.equipment().size()).containsExactly(1, 0);
        life.combat.hurt(life.find(0), null, 1, "");
        assertThat(life.find(0).equipment().get(GearSlot.HEAD).wear()).isEqualTo(1);
        life.combat.hurt(life.find(0), null, 1, "");
        assertThat(life.find(0).equipment()).isEmpty();
        assertThat(life.props.all()).isEmpty();
    }

    @Test
    void anEditReachesTheLivingAndOneWhoseFileIsGoneLeaves() {
        SourceProject project = project(
                "a.creature.json",
                "{`brain`: `t`}",
                "b.creature.json",
                "{}",
                "t.tree.json",
                tree("", "`spawn`, `args`: {`creature`: `='' + pick(['b'])`}", "`idle`"));
        World world = Worlds.run(Worlds.start(project, 0, 1), 1);
        world.life().combat.hurt(world.life().find(0), null, 5, "");
        assertThat(world.bodies()).hasSize(4);
        SourceProject edited = project.without("b.creature.json")
                .with(Worlds.file("a.creature.json", "{`brain`: `t`, `attributes`: {`armor`: 1, `maxHealth`: 40}}"));
        world.reload(edited, World.plan(edited, Worlds.worldOf(edited)));
        assertThat(Worlds.run(world, 1).bodies()).extracting(Body::health).containsExactly(30.0, 40.0);
    }

    @Test
    void firstValuesSeeAttributesAndOneAnotherInAnyOrder() {
        SimulatedBeing a = start(
                        "a.creature.json",
                        "{`attributes`: {`maxHealth`: 30}, `variables`: {`aa`: {`type`: `number`, `default`: `=zz * 2`}, `zz`: {`type`: `number`, `default`: `=self.maxHealth + self.health`}}}")
                .life()
                .find(0);

        assertThat(List.of(a.get("aa"), a.get("zz"))).containsExactly(120.0, 60.0);
    }

    @Test
    void aVariableThatAnEditAddsGetsItsFirstValue() {
        World world = start("a.creature.json", "{}");
        WorldState before = world.snapshot();
        SourceProject edited =
                project("a.creature.json", "{`variables`: {`nerve`: {`type`: `number`, `default`: `=uniform(5, 6)`}}}");

        world.reload(edited, world.plan());
        Object nerve = world.life().find(0).get("nerve");
        world.restore(before);

        assertThat((Double) nerve)
                .isBetween(5.0, 6.0)
                .isEqualTo(world.life().find(0).get("nerve"));
    }

    @Test
    void oneThatDiesAtBirthAndIsRebornAtDeathTakesATickEachTime() {
        World world = start(
                "a.creature.json",
                "{`death`: `brief`, `reactions`: {`died`: `again`}}",
                "brief.death.json",
                "{`lifeSpan`: 0}",
                "again.tree.json",
                tree("", "`convert`, `args`: {`creature`: `a`}"));

        assertThat(Worlds.run(world, 1).bodies()).extracting(Body::id).containsExactly(40, 41);
    }

    @ParameterizedTest
    @ValueSource(strings = {"time() > 0.3", "self.x > 9", "n > 0", "self.n > 0", "countNear(point(20, 5), 1, '') > 0"})
    void aValueFollowsWhateverItIsWorkedOutFrom(String condition) {
        World world = Worlds.run(
                start(
                        "a.creature.json",
                        "{`attributes`: {`speed`: `=" + condition
                                + " ? 2 : 1`}, `variables`: {`n`: {`type`: `number`}}}"),
                0.2);
        SimulatedBeing a = world.life().find(0);
        assertThat(a.stats().attribute("speed")).isEqualTo(1);

        world.carry(a, new Point(20, 5));
        a.agent().set(ProgramData.variablePath("n"), 1);
        Worlds.run(world, 0.3);

        assertThat(a.stats().attribute("speed")).isEqualTo(2);
    }
}
