package dev.deadwood.core.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.Projects;
import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.binding.GameLinker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReloadTest {
    private static final String WORK = "{`id`: `w`, `type`: `work`}";

    private final List<String> diary = new ArrayList<>();
    private final Population<List<String>> population = new Population<>(0);

    @Test
    void aRunningNodeSurvivesANewSiblingInFrontOfIt() {
        Agent<List<String>> agent = start(tree("", sequence(WORK)));

        reload(agent, tree("", sequence("{`id`: `new`, `type`: `fail`}, " + WORK)));

        assertThat(diary).containsExactly("start", "tick", "tick");
    }

    @Test
    void aRemovedNodeIsHaltedAndItsStateRunsOnExit() {
        String machine =
                "{`id`: `m`, `type`: `stateMachine`, `children`: [{`id`: `%s`, `type`: `state`, `onExit`: {`id`: `x`, `type`: `note`}, `children`: ["
                        + WORK + "]}]}";
        Agent<List<String>> agent = start(tree("", machine.formatted("old")));

        reload(agent, tree("", machine.formatted("new")));

        assertThat(diary).containsExactly("start", "tick", "halt", "note", "start", "tick");
    }

    @Test
    void keysCarryOverByNameUnlessTheirTypeChanged() {
        Agent<List<String>> agent = start(tree(
                        "`b`: {`type`: `number`}, `c`: {`type`: `number`}, `d`: {`type`: `number`, `default`: 1}",
                        WORK))
                .set("b", 7)
                .set("c", 8);

        reload(
                agent,
                tree(
                        "`a`: {`type`: `point`}, `b`: {`type`: `number`}, `c`: {`type`: `text`}, `d`: {`type`: `number`, `default`: 2}",
                        WORK));

        assertThat(Stream.of("b", "c", "d").map(agent::get)).containsExactly(7.0, "", 2.0);
    }

    @Test
    void aCooldownStaysClosedThroughAnEdit() {
        String cooldown =
                "{`id`: `c`, `type`: `cooldown`, `args`: {`seconds`: 5}, `children`: [{`id`: `x`, `type`: `note`}]}";
        Agent<List<String>> agent = start(tree("", cooldown));

        reload(agent, tree("", sequence(cooldown)));

        assertThat(diary).containsExactly("note");
    }

    @Test
    void aNodeWithMoreChildrenThanAWordHasBitsResumesAtTheRightOne() {
        String many = IntStream.range(0, 150)
                .mapToObj(i -> "{`id`: `s" + i + "`, `type`: `note`}, ")
                .collect(Collectors.joining());
        Agent<List<String>> agent = start(tree("", sequence(many + WORK)));
        diary.clear();

        population.tick(1);
        population.remove(agent);

        assertThat(diary).containsExactly("tick", "halt");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '~', textBlock = """
            1000           → 0.5
            `=1000 + time()` → 0.5
            1000           → `=time() * 0`
            """)
    void aRunningWaitFollowsAnEditOfItsLength(String before, String after) {
        String root = sequence("{`id`: `w`, `type`: `wait`, `args`: {`seconds`: %s}}, {`id`: `x`, `type`: `note`}");
        Agent<List<String>> agent = start(tree("", root.formatted(before)));

        reload(agent, tree("", root.formatted(after)));

        assertThat(diary).containsExactly("note");
    }

    @Test
    void aTransitionKeepsItsOwnDelayWhenAnEarlierOneIsDeleted() {
        String machine =
                "{`id`: `m`, `type`: `stateMachine`, `children`: [{`id`: `s`, `type`: `state`, `transitions`: [%s{`to`: `s`, `after`: 100}], `children`: ["
                        + WORK + "]}]}";
        Agent<List<String>> agent = start(tree("", machine.formatted("{`to`: `s`, `after`: 0.5}, ")));

        reload(agent, tree("", machine.formatted("")));

        assertThat(diary).containsExactly("start", "tick", "tick");
    }

    private Agent<List<String>> start(CompiledProgram<List<String>> program) {
        Agent<List<String>> agent = population.add(0, diary, program);
        population.tick(0);
        return agent;
    }

    private void reload(Agent<List<String>> agent, CompiledProgram<List<String>> edited) {
        population.reload(agent.program(), edited);
        population.tick(1);
    }

    private static String sequence(String children) {
        return "{`id`: `r`, `type`: `sequence`, `children`: [" + children + "]}";
    }

    private static CompiledProgram<List<String>> tree(String keys, String root) {
        return Projects.of(
                        "g.nodes.json",
                        "{`nodes`: [{`name`: `work`, `kind`: `task`}, {`name`: `note`, `kind`: `action`}]}",
                        "t.tree.json",
                        "{`blackboard`: {" + keys + "}, `root`: " + root + "}")
                .compile(
                        "t",
                        new GameLinker<List<String>>()
                                .action("note", call -> call.self().add("note"))
                                .task("work", new Task<>() {
                                    @Override
                                    public void start(Call<List<String>> call) {
                                        call.self().add("start");
                                    }

                                    @Override
                                    public Status tick(Call<List<String>> call) {
                                        call.self().add("tick");
                                        return Status.RUNNING;
                                    }

                                    @Override
                                    public void halt(Call<List<String>> call) {
                                        call.self().add("halt");
                                    }
                                }));
    }
}
