package dev.deadwood.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.internal.run.CompiledProgram;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkloadTest {
    @Test
    void allThreeLeaveTheMonstersInTheSameState() {
        Game deadwood = run(new DeadwoodGame(100), 2000);
        Game gdx = run(new GdxAiGame(100), 2000);

        assertThat(states(deadwood))
                .isEqualTo(states(gdx))
                .isEqualTo(states(run(generated(new DeadwoodGame(100)), 2000)))
                .isEqualTo(states(run(generated(DeadwoodGame.typed(100)), 2000)))
                .isEqualTo(states(run(new HandWrittenGame(100), 2000)))
                .doesNotHaveDuplicates();
    }

    @Test
    void theSecondWorkloadAgreesWithItsHandWrittenCodeAndUsesEveryNode() {
        GuardGame watched = new GuardGame(100);
        Set<String> used = new HashSet<>();
        watched.agents()
                .forEach(agent -> agent.watch(new Watcher() {
                    @Override
                    public void returned(NodeInfo node, Run run, boolean entering, Status status) {
                        used.add(node.path());
                    }
                }));
        GuardGame generated = new GuardGame(100);
        CompiledProgram<?> program =
                (CompiledProgram<?>) generated.agents().get(0).program();
        assertThat(program.hotTree().generateNow()).isTrue();

        assertThat(states(run(generated, 2000)))
                .isEqualTo(states(run(watched, 2000)))
                .isEqualTo(states(run(new HandWrittenGuardGame(100), 2000)))
                .doesNotHaveDuplicates();
        assertThat(used).hasSize(program.nodes().size()).hasSize(63);
    }

    @Test
    void everyNodeOfTheTreeIsUsed() {
        DeadwoodGame game = new DeadwoodGame(100);
        Set<String> used = new HashSet<>();
        game.agents()
                .forEach(agent -> agent.watch(new Watcher() {
                    @Override
                    public void returned(NodeInfo node, Run run, boolean entering, Status status) {
                        used.add(node.id());
                    }
                }));

        run(game, 2000);

        assertThat(used).hasSize(33);
    }

    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void aTickAllocatesNothing(boolean isTyped, boolean isGenerated) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        DeadwoodGame fresh = isTyped ? DeadwoodGame.typed(100) : new DeadwoodGame(100);
        Game game = run(isGenerated ? generated(fresh) : fresh, 1000);

        // The JVM allocates a little of its own when it compiles, so one quiet stretch is the proof.
        long least = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 10; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            run(game, 400);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }

    private static Game generated(DeadwoodGame game) {
        assertThat(((CompiledProgram<?>) game.agents().get(0).program())
                        .hotTree()
                        .generateNow())
                .isTrue();
        return game;
    }

    private static Game run(Game game, int ticks) {
        for (int i = 0; i < ticks; i++) {
            game.tick();
        }
        return game;
    }

    private static List<List<Number>> states(Game game) {
        return Arrays.stream(game.monsters).map(Monster::state).toList();
    }

    @Test
    void anAgentTakesAtMost128BytesBesideItsBlackboard() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Agent<Monster> first = new DeadwoodGame(1).agents().get(0);
        Agent<?>[] agents = new Agent<?>[1000];

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int id = 0; id < agents.length; id++) {
            agents[id] = first.program().newAgent(id, first.owner());
        }
        long each = (threads.getCurrentThreadAllocatedBytes() - before) / agents.length;

        assertThat(each
                        - (long) Long.BYTES
                                * ((CompiledProgram<?>) first.program()).keys().size())
                .isBetween(1L, 128L);
    }

    @Test
    void idleNodesTakeOnlyABitEach() {
        int plain = new DeadwoodGame(1).agents().get(0).program().memoryBytes();

        assertThat(DeadwoodGame.withIdleNodes(1).agents().get(0).program().memoryBytes() - plain)
                .isLessThanOrEqualTo(2000 / Byte.SIZE + 3 * Long.BYTES);
    }
}
