package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PatrolTest {
    private static final int SENTRY = 0;
    private static final int RUNNER = 1;

    private final SourceProject project = Worlds.sample("patrol");
    private final World world = Worlds.start(project, 0, 1);

    @Test
    void eachMonsterIdlesForItsOwnTimeThenWalksAtItsOwnSpeed() {
        Worlds.run(world, 0.5);
        assertThat(List.of(state(SENTRY), state(RUNNER))).containsExactly("idle", "idle");
        assertThat(body(RUNNER).animation()).containsExactly("standing");

        Worlds.run(world, 1.5);
        assertThat(List.of(state(SENTRY), state(RUNNER))).containsExactly("idle", "patrol");
        assertThat(body(RUNNER).animation()).containsExactly("walking");

        Worlds.run(world, 1);
        assertThat(body(SENTRY).walked()).isCloseTo(2, within(1e-9));
        assertThat(body(RUNNER).walked()).isCloseTo(2.5 * 3.5, within(1e-9));
    }

    @Test
    void itArrivesWithinATenthOfAMetreAndTheIndexWraps() {
        List<?> points = (List<?>) agent(SENTRY).get("patrolPoints");
        for (int leg = 0; leg < points.size(); leg++) {
            runUntil("patrol");
            runUntil("idle");
            Point point = (Point) points.get(leg);

            assertThat(Point.length(
                            point.x() - body(SENTRY).x(),
                            point.y() - body(SENTRY).y()))
                    .isLessThanOrEqualTo(0.1);
            assertThat(agent(SENTRY).get("point")).isEqualTo((leg + 1.0) % points.size());
        }
    }

    @Test
    void hungerOutranksRageAndLeavingPatrolEarlyStillAdvances() {
        runUntil("patrol");
        agent(SENTRY).set("hungry", true).set("enraged", true);

        Worlds.run(world, 1);
        assertThat(state(SENTRY)).isEqualTo("eat");
        assertThat(agent(SENTRY).get("point")).isEqualTo(1.0);
        assertThat(body(SENTRY).animation()).containsExactly("eating");

        runUntil("rampage");
        runUntil("idle");
    }

    @Test
    void allFourStatesComeAboutWithNoInput() {
        Set<String> seen = Stream.generate(() -> {
                    world.tick();
                    return List.of(state(SENTRY), state(RUNNER));
                })
                .limit(1200)
                .flatMap(List::stream)
                .collect(Collectors.toSet());

        assertThat(seen).containsExactlyInAnyOrder("idle", "patrol", "eat", "rampage");
    }

    @Test
    void anEditedParameterTakesEffectInMidWalk() {
        runUntil("patrol");
        double before = body(SENTRY).walked();
        SourceProject edited = Worlds.edit(project, "patrol.world.json", "`moveSpeed`:2", "`moveSpeed`:4");

        world.reload(edited, World.plan(edited, Worlds.worldOf(edited)));

        assertThat(Worlds.run(world, 1).bodies().get(SENTRY).walked() - before).isCloseTo(4, within(1e-9));
    }

    @Test
    void aGivenParameterIsUnmovedByAnEditOfTheDefaultThatItEqualled() {
        SourceProject edited =
                Worlds.edit(project, "monster.tree.json", "`moveSpeed`:{`default`:2", "`moveSpeed`:{`default`:9");

        world.reload(edited, World.plan(edited, Worlds.worldOf(edited)));

        assertThat(agent(SENTRY).get("moveSpeed")).isEqualTo(2.0);
    }

    @Test
    void goingBackInTimeKeepsAnEditedParameter() {
        WorldState past = Worlds.run(world, 1).snapshot();
        SourceProject edited = Worlds.edit(project, "patrol.world.json", "`moveSpeed`:3.5", "`moveSpeed`:9");
        world.reload(edited, World.plan(edited, Worlds.worldOf(edited)));

        world.restore(past);

        assertThat(agent(RUNNER).get("moveSpeed")).isEqualTo(9.0);
    }

    private void runUntil(String wanted) {
        for (int i = 0; i < 400 && !state(SENTRY).equals(wanted); i++) {
            world.tick();
        }
        assertThat(state(SENTRY)).isEqualTo(wanted);
    }

    private String state(int id) {
        return agent(id).runningNodes().stream()
                .filter(node -> node.type().equals("state"))
                .map(NodeInfo::id)
                .findFirst()
                .orElse("");
    }

    private AgentState<?> agent(int id) {
        return world.agent(id).orElseThrow();
    }

    private Body body(int id) {
        return world.bodies().get(id);
    }
}
