package dev.deadwood.core.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.engine.Snapshot;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.project.Project;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game's code does to an agent, or to its bindings, has the same effect on the interpreter and on generated code. */
class GameCodeTest {
    private static final String DECLARATIONS = """
            {`properties`: [{`name`: `level`, `type`: `number`}], `functions`: [{`name`: `gauge`, `type`: `number`}],
             `events`: [{`name`: `ping`}], `nodes`: [{`name`: `work`, `kind`: `task`}]}""";

    private final List<String> log = new ArrayList<>();
    private final Population<String> population = new Population<>(0);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bindingANameAgainDoesNotChangeAProgram(boolean generated) {
        Bindings<String> bindings = working(call -> log.add("work")).numberProperty("level", self -> 1);
        Program<String> program = compile("{`id`: `w`, `type`: `work`, `while`: `self.level > 0`}", bindings);
        bindings.numberProperty("level", self -> 0);
        add(program, generated);

        tick(0, 2);

        assertThat(log).containsExactly("work", "work");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSnapshotFromATasksFirstTickHasItsParentsRunning(boolean generated) {
        List<Snapshot> taken = new ArrayList<>();
        Agent<String> agent = add(
                compile(
                        "{`id`: `t`, `type`: `timeout`, `args`: {`seconds`: 3}, `children`: [{`id`: `w`, `type`: `work`}]}",
                        working(call -> taken.add(population.agents().get(0).snapshot()))),
                generated);
        tick(0, 1);

        agent.restore(taken.get(0));

        assertThat(agent.runningNodes()).map(NodeInfo::id).containsExactly("t", "w");
        tick(1, 4);
        assertThat(agent.runningNodes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTaskCannotRestoreItsOwnAgent(boolean generated) {
        List<Snapshot> taken = new ArrayList<>();
        Agent<String> agent = add(
                compile(
                        "{`id`: `w`, `type`: `work`}",
                        working(call -> taken.forEach(population.agents().get(0)::restore))),
                generated);
        tick(0, 1);
        taken.add(agent.snapshot());

        tick(1, 2);

        assertThat(log).singleElement().asString().contains("cannot be restored in its own tick");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFunctionThatGivesNaNIsCalledOnce(boolean generated) {
        Bindings<String> bindings = new Bindings<String>().numberFunction("gauge", call -> {
            log.add("gauge");
            return Double.NaN;
        });
        add(compile("{`id`: `w`, `type`: `wait`, `args`: {`seconds`: `=gauge()`}}", bindings), generated);

        tick(0, 1);

        assertThat(log).hasSize(2).first().isEqualTo("gauge");
        assertThat(log.get(1)).contains("NaN");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEventArrivesOnceEvenIfAnErrorEndsItsTick(boolean generated) {
        Bindings<String> bindings = working(call -> {
            log.add("work");
            throw new InternalError();
        });
        add(compile("{`id`: `w`, `type`: `work`, `while`: `received('ping')`}", bindings), generated)
                .send("ping");

        assertThatThrownBy(() -> tick(0, 1)).isInstanceOf(InternalError.class);
        tick(1, 2);

        assertThat(log).containsExactly("work");
    }

    private static Bindings<String> working(Consumer<Call<String>> work) {
        return new Bindings<String>().task("work", call -> {
            work.accept(call);
            return Status.RUNNING;
        });
    }

    private static Program<String> compile(String root, Bindings<String> bindings) {
        return Project.read(Map.of(
                        "deadwood.json", bytes("{}"),
                        "g.nodes.json", bytes(DECLARATIONS),
                        "t.tree.json", bytes("{`root`: " + root + "}")))
                .compile("t", bindings);
    }

    private static byte[] bytes(String json) {
        return json.replace('`', '"').getBytes(StandardCharsets.UTF_8);
    }

    private Agent<String> add(Program<String> program, boolean generated) {
        if (generated) {
            assertThat(((CompiledProgram<String>) program).hotTree().generateNow())
                    .isTrue();
        }
        population.onFault(fault -> log.add(fault.getMessage()));
        return population.add(0, "", program);
    }

    private void tick(int from, int to) {
        IntStream.range(from, to).forEach(population::tick);
    }
}
