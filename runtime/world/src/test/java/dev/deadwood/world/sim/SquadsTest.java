package dev.deadwood.world.sim;

import static dev.deadwood.world.sim.Stage.log;
import static dev.deadwood.world.sim.Stage.node;
import static dev.deadwood.world.sim.Stage.once;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.creatures.system.ClaimSystem;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.value.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Squads and claims. */
class SquadsTest {
    private static final String ALARM = ", `variables`: {`alarm`: {`type`: `number`, `shared`: true}}";

    private static Stage pack(String more, String root) {
        return new Stage()
                .creature("wolf", "`squad`: `pack`" + more, root)
                .place("wolf", 5, 5)
                .place("wolf", 8, 5)
                .place("wolf", 11, 5);
    }

    private static List<Long> holders(Stage stage) {
        return stage.life().claims.all().stream().map(ClaimSystem.Claim::holder).toList();
    }

    @Test
    void atMostSoManyHoldATokenAndDeathFreesIt() {
        Stage stage = pack("", node("claim", "`token`: `bite`, `most`: 2", once(log("self.x"))))
                .run(1);
        assertThat(stage.logs()).containsExactly("5", "8");
        assertThat(stage.notes(2).toString()).contains("is taken");
        stage.assertRewindsAndSaves(1);

        stage.life().deaths.kill(stage.being(0), null, "trap");
        assertThat(holders(stage.run(0.1))).containsExactly(1L, 2L);
    }

    @Test
    void aHaltFreesIt() {
        Stage stage = pack(
                        "",
                        once(node(
                                "forceSuccess",
                                "",
                                node(
                                        "retry",
                                        "",
                                        node("claimPlace", "`at`: [2.5, 2.5]", node("wait", "`seconds`: 9"))))))
                .run(0.5);
        assertThat(holders(stage)).containsExactly(0L);

        stage.life().newInterpreter().halt(stage.being(0).agent());
        stage.life().brains.setPaused(stage.being(0), true);
        assertThat(holders(stage.run(0.2))).containsExactly(1L);
    }

    @Test
    void eachSquadHasItsOwnTokens() {
        Stage stage = pack("", node("claim", "`token`: `bite`", node("idle", "")));
        stage.life().squads.join(stage.being(2), "strays");

        assertThat(holders(stage.run(1))).containsExactly(0L, 2L);
    }

    @Test
    void aSharedVariableReachesTheSquadAndNewcomers() {
        Stage stage = pack(ALARM, node("idle", ""));
        stage.life().squads.join(stage.being(2), "");
        stage.run(0.05).life().condition.set(stage.being(0), "alarm", 3.0);
        stage.run(0.05).life().births.spawn("wolf", new Point(9, 9), "", being -> {});

        assertThat(stage.life().beings())
                .extracting(being -> being.get("alarm"))
                .containsExactly(3.0, 3.0, 0.0, 3.0);
        stage.life().condition.set(stage.being(1), "alarm", 0.0);
        stage.assertRewindsAndSaves(0.05);
        assertThat(stage.life().beings())
                .extracting(being -> being.get("alarm"))
                .containsOnly(0.0);
    }

    @Test
    void theHighestRankLeadsAndTheRestFormUpBehind() {
        Stage stage = pack("", once(log("leaderOf(self).x + ' ' + formationSlot('wedge', 2)")))
                .file("alpha.creature.json", "{`squad`: `pack`, `squadRank`: 1}")
                .place("alpha", 20, 20)
                .run(0.05);

        assertThat(stage.logs()).containsExactly("20 (18, 18)", "20 (22, 18)", "20 (16, 16)");
        stage.life().deaths.kill(stage.being(3), null, "trap");
        assertThat(stage.life().squads.members("pack"))
                .extracting(SimulatedBeing::id)
                .containsExactly(0L, 1L, 2L);
    }

    @Test
    void aMessageReachesTheOthersAndRunsTheirReaction() {
        Stage stage = pack(
                        ", `onEvent`: {`howl`: `answer`}",
                        once(node("tellSquad", "`event`: `howl`, `value`: `=self.x`")))
                .file("g.nodes.json", "{`events`: [{`name`: `howl`, `type`: `number`}]}")
                .file(
                        "answer.tree.json",
                        "{`blackboard`: {`value`: {`type`: `number`}}, `root`: " + log("value + '>' + self.x") + "}")
                .run(0.05);
        stage.being(0).agent().send("howl", 1.0);

        assertThat(stage.logs()).containsExactly("5>8", "5>11", "8>5", "8>11", "11>5", "11>8", "1>5");
    }

    @Test
    void aFollowersWriteInTheFirstTickIsShared() {
        Stage stage = pack(ALARM, once(node("set", "`key`: `alarm`, `value`: `=squadIndex(self) == 1 ? 7 : 0`")));

        assertThat(stage.run(0.05).life().beings())
                .extracting(being -> being.get("alarm"))
                .containsExactly(7.0, 7.0, 7.0);
    }

    @Test
    void whatAMemberWritesAsItDiesOrLeavesTheWorldIsShared() {
        Stage stage = pack(ALARM + ", `reactions`: {`died`: `count`}", node("idle", ""))
                .tree("count", node("set", "`key`: `alarm`, `value`: `=alarm + 1`"))
                .place("wolf", 14, 5)
                .run(0.1);
        stage.life().deaths.kill(stage.being(0), null, "trap");
        stage.life().deaths.kill(stage.being(1), null, "trap");
        stage.assertRewindsAndSaves(0.1);
        assertThat(stage.being(3).get("alarm")).isEqualTo(2.0);

        stage.life().condition.set(stage.being(2), "alarm", 9.0);
        stage.life().deaths.remove(stage.being(2));
        assertThat(stage.run(0.1).being(3).get("alarm")).isEqualTo(9.0);
    }

    @Test
    void aSaveFollowsAnEditOfTheKindsSquadUnlessTheCreatureHasMoved() {
        Stage stage = pack("", node("idle", ""));
        stage.life().squads.join(stage.being(1), "strays");
        stage.life().squads.join(stage.being(2), "");
        World edited = Worlds.start(Worlds.edit(stage.project(), "wolf.creature.json", "`pack`", "\"clan\""), 1, 1);
        new WorldSave("save", WorldSave.write(stage.world, "w")).loadInto(edited);

        assertThat(edited.life().beings()).extracting(SimulatedBeing::squad).containsExactly("clan", "strays", "");
    }
}
