package dev.deadwood.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.Projects;
import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.binding.Task;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ids, heights, the game's own types, futures, schedules, threads and wrong calls, through the public API. */
class PopulationTest {
    private static final String DECLARATIONS = """
            {`types`: [{`name`: `path`}],
             `events`: [{`name`: `ping`, `type`: `number`}, {`name`: `poke`}],
             `properties`: [{`name`: `friend`, `type`: `entity`}],
             `nodes`: [{`name`: `note`, `kind`: `action`, `args`: [{`name`: `who`, `type`: `entity`, `default`: `=self`}]},
               {`name`: `plan`, `kind`: `task`, `args`: [{`name`: `into`, `type`: `path`, `output`: true}]}]}""";
    private static final String KEYS = """
            {`n`: {`type`: `number`}, `who`: {`type`: `entity`}, `spot`: {`type`: `point`}, `route`: {`type`: `path`}}""";
    private static final String NOTE = "{`id`: `note`, `type`: `note`}";
    private static final String PLAN = "{`id`: `plan`, `type`: `plan`, `args`: {`into`: `route`}}";
    private static final String HEAR = """
            {`id`: `s`, `type`: `sequence`, `children`: [{`id`: `w`, `type`: `waitForEvent`, `args`: {`event`: `ping`, `into`: `n`}},
              {`id`: `l`, `type`: `log`, `args`: {`message`: `=n`}}]}""";

    private final Population<String> population = new Population<>(1);
    private final List<Object> seen = new ArrayList<>();
    private final List<CompletableFuture<Route>> requests = new ArrayList<>();
    private final Bindings<String> bindings = new Bindings<String>()
            .type("path", Route.class, Route::name, Route::new)
            .action("note", call -> seen.add(call.entity("who")))
            .task("plan", Task.async(call -> request(), (call, route) -> {
                call.set("into", route);
                return true;
            }));

    private record Route(String name) {}

    @ParameterizedTest
    @ValueSource(
            longs = {
                0,
                1L << 31,
                (1L << 53) - 1,
                1L << 53,
                (1L << 53) + 1,
                0x4000000000000000L,
                0x4000000000000001L,
                Long.MAX_VALUE
            })
    void anIdKeepsAllOfItsBitsThroughKeysComparisonsEventsAndSaves(long id) {
        long neighbour = id ^ 1;
        bindings.entityProperty("friend", name -> id);
        Program<String> brain = compile("""
                {`id`: `s`, `type`: `sequence`, `when`: `who == self.friend && who != self`, `children`: [
                  {`id`: `n`, `type`: `note`, `args`: {`who`: `=who`}},
                  {`id`: `e`, `type`: `sendEvent`, `args`: {`event`: `ping`, `to`: `=who`, `value`: 4}}]}""");
        Program<String> listener = Project.read(files("other", HEAR)).compile("other", bindings);
        population.add(neighbour, "sender", brain).set("who", id);
        population.add(id, "listener", listener);

        Population<String> loaded = new Population<>(2);
        loaded.load(population.save(), any -> "loaded", List.of(brain, listener));
        loaded.onLog(seen::add);
        loaded.tick(0);
        loaded.tick(1);

        assertThat(seen).containsExactlyInAnyOrder(id, id, "agent " + id + ": 4");
        assertThat(loaded.find(neighbour).get("who")).isEqualTo(new Entity(id));
    }

    @Test
    void aPointHasAHeightThatDistancesCount() {
        Agent<String> agent = population.add(0, "", compile("""
                {`id`: `l`, `type`: `log`, `args`: {`message`: `='' + distance(spot, point(0, 0)) + spot * -1 + spot.z + point(1, 2) * -1`}}"""));
        population.onLog(seen::add);
        agent.set("spot", new Point(2, 3, 6));
        population.tick(0);
        assertThat(seen).containsExactly("agent 0: 7(-2, -3, -6)6(-1, -2)");
    }

    @Test
    void wrongCallsAreErrorsThatNameTheirCause() {
        Agent<String> agent = population.add(0, "", compile(HEAR));
        Population<String> other = new Population<>(1);

        for (double id : new double[] {1.5, -2, 1e19, 0x1p53}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> agent.set("who", id))
                    .withMessageContaining("An id is whole");
        }
        assertThatIllegalArgumentException().isThrownBy(() -> population.add(-1, "", agent.program()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> agent.send("pong"))
                .withMessageContaining("Did you mean `ping`?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> agent.send("ping", "loud"))
                .withMessageContaining("is number");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> agent.send("poke", 1))
                .withMessageContaining("carries no value");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> agent.set("route", "north"))
                .withMessageContaining("is path");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> agent.restore(Json.Obj.EMPTY.with("health", 3)))
                .withMessageContaining("not a snapshot");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> other.remove(agent))
                .withMessageContaining("not of this population");
        assertThatIllegalArgumentException().isThrownBy(() -> population.thinkEvery(agent, 0));
        assertThat(agent.get("who")).isEqualTo(Entity.NONE);
    }

    @Test
    void anEventToAnotherPopulationIsAFaultAndOneToWhoeverHasLeftIsDropped() {
        Program<String> brain = compile("{`id`: `e`, `type`: `sendEvent`, `args`: {`event`: `poke`, `to`: `=who`}}");
        Agent<String> sender = population.add(0, "", brain).set("who", 1);
        population.remove(population.add(1, "", brain));
        population.addWithoutBrain(2, "player");
        population.tick(0);
        sender.set("who", 2);
        population.tick(1);

        sender.set("who", new Population<String>(1).add(3, "", brain).id());
        assertThatThrownBy(() -> population.tick(2))
                .isInstanceOf(Fault.class)
                .hasMessageContaining("entity 3, which is not in this population");
    }

    @Test
    void anAsyncTaskHandsOverItsResultInATickAndItIsSavedWithItsCodec() {
        Program<String> brain = compile(PLAN);
        Agent<String> agent = population.add(0, "", brain);
        population.tick(0);
        requests.get(0).complete(new Route("north"));
        assertThat(agent.get("route", Route.class)).isNull();
        population.tick(1);

        population.load(population.save(), id -> "", List.of(brain));
        assertThat(population.find(0).get("route", Route.class)).isEqualTo(new Route("north"));
    }

    @Test
    void anAsyncTaskAsksAgainAfterALoadWaitsOnThroughAReloadAndIsCancelledByAHalt() {
        Program<String> brain = compile(PLAN);
        population.add(0, "", brain);
        population.tick(0);
        population.load(population.save(), id -> "", List.of(brain));
        population.tick(1);
        population.reload(brain, compile(PLAN));
        population.tick(2);
        assertThat(requests).extracting(CompletableFuture::isCancelled).containsExactly(true, false);

        population.remove(0);
        assertThat(requests.get(1)).isCancelled();
    }

    @Test
    void aFutureThatFailsIsAFault() {
        population.add(0, "", compile(PLAN));
        population.tick(0);
        requests.get(0).completeExceptionally(new IllegalStateException("no navmesh"));
        assertThatThrownBy(() -> population.tick(1)).isInstanceOf(Fault.class).hasMessageContaining("no navmesh");
    }

    @Test
    void anyTextSurvivesASave() {
        Program<String> brain = compile(NOTE);
        Route odd = new Route("僵尸 \uD83E\uDDDF \uD83E \"\n");
        population.add(0, "", brain).set("route", odd);
        population.load(population.save(), id -> "", List.of(brain));
        assertThat(population.find(0).get("route")).isEqualTo(odd);
    }

    @Test
    void aValueWithNoCodecCannotBeSaved() {
        Program<String> brain = Project.read(files("t", HEAR)).compile("t", new Bindings<>());
        population.add(0, "", brain).set("route", new Route("north"));
        assertThatIllegalArgumentException().isThrownBy(population::save).withMessageContaining("`path` has no codec");
    }

    @Test
    void agentsThatThinkEveryFourthTickAreSpreadEvenlyAndKnowHowLongItHasBeen() {
        List<Double> steps = new ArrayList<>();
        bindings.action("note", call -> steps.add(call.dt()));
        Program<String> brain = compile(NOTE);
        for (long id = 0; id < 12; id++) {
            population.thinkEvery(population.add(id << 32, "", brain), 4);
        }
        for (int tick = 0; tick < 12; tick++) {
            steps.clear();
            population.tick(tick / 20.0);
            assertThat(steps).hasSize(3).containsOnly(Math.min(tick + 1, 4) / 20.0);
        }
    }

    @Test
    void anAgentThatIsPausedOrThinksRarelyMissesNoEventEvenThroughASave() {
        Program<String> brain = compile(HEAR);
        Agent<String> agent = population.add(0, "", brain);
        population.onLog(line -> seen.add(line.substring("agent 0: ".length())));
        population.thinkEvery(agent, 5);
        population.pause(agent);
        for (int tick = 0; tick < 40; tick++) {
            if (tick == 4) {
                assertThat(seen).isEmpty();
                population.load(population.save(), id -> "", List.of(brain));
                population.resume(population.find(0));
            }
            if (tick < 9) {
                population.find(0).send("ping", tick);
            }
            population.tick(tick / 20.0);
        }
        assertThat(seen).containsExactly("0", "1", "2", "3", "4", "5", "6", "7", "8");
    }

    @Test
    void theGamesThreadsGiveTheSameRunAsOne() {
        Population<String> parallel = new Population<>(1);
        bindings.action("note", call -> {
            Population<String> own = call.self().isEmpty() ? population : parallel;
            own.thinkEvery(own.find(call.id()), 2);
            return true;
        });
        Program<String> brain = compile("""
                {`id`: `s`, `type`: `sequence`, `children`: [
                  {`id`: `n`, `type`: `note`},
                  {`id`: `e`, `type`: `sendEvent`, `args`: {`event`: `ping`, `to`: `=who`, `value`: `=uniform(0, 1)`}},
                  {`id`: `w`, `type`: `waitForEvent`, `args`: {`event`: `ping`, `into`: `n`}},
                  {`id`: `l`, `type`: `log`, `when`: `chance(0.1)`, `args`: {`message`: `=n`}}]}""");
        ExecutorService threads = Executors.newFixedThreadPool(2);
        parallel.useThreads(threads, 3);
        List<String> parallelLog = new ArrayList<>();
        parallel.onLog(parallelLog::add);
        population.onLog(seen::add);
        for (Population<String> each : List.of(population, parallel)) {
            for (int id = 0; id < 2000; id++) {
                each.add(id, each == parallel ? "parallel" : "", brain).set("who", id * 7 % 1000);
            }
            for (int tick = 0; tick < 10; tick++) {
                each.tick(tick / 20.0);
            }
        }
        threads.shutdown();
        assertThat(parallelLog).isNotEmpty().isEqualTo(seen);
        assertThat(parallel.save()).isEqualTo(population.save());
    }

    @Test
    void aSaveThatIsCutOffOrOfAnotherTreeIsRefusedAndNothingChanges() {
        Program<String> brain = compile(HEAR);
        population.add(0, "", brain).set("n", 5);
        byte[] before = population.save();
        for (int length = 0; length < before.length - 1; length++) {
            byte[] cut = Arrays.copyOf(before, length);
            assertThatThrownBy(() -> population.load(cut, id -> "", List.of(brain)))
                    .isInstanceOf(ProblemException.class);
        }
        assertThatThrownBy(() -> population.load(before, id -> "", List.of())).hasMessageContaining("the tree `t`");
        assertThat(population.save()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 30, 60, 144})
    void aFixedStepTicksAtItsRateWhateverTheFrameRate(int frames) {
        population.add(0, "", compile(NOTE));
        FixedStep step = new FixedStep(20, population, population::tick);
        for (int frame = 0; frame < 3 * frames; frame++) {
            step.advance(1.0 / frames);
            assertThat(population.ticks() + step.alpha()).isCloseTo((frame + 1) * 20.0 / frames, within(1e-6));
        }
        assertThat(population.ticks()).isEqualTo(60);
        step.advance(100);
        assertThat(population.ticks()).isEqualTo(65);
    }

    @Test
    void aFixedStepGoesOnFromTheTimeOfASaveThatWasMadeAtAnotherRate() {
        population.setClock(12_001, 600);
        new FixedStep(60, population, population::tick).advance(0.05);
        assertThat(population.seconds()).isEqualTo(600.05);
    }

    @Test
    void anEntityWithNoBrainCanBeReplacedWithinATick() {
        population.addWithoutBrain(5, "old");
        bindings.action("note", call -> {
            population.remove(5);
            population.addWithoutBrain(5, "new");
            return true;
        });
        population.add(0, "", compile(NOTE));
        assertThatNoException().isThrownBy(() -> population.tick(0));
        assertThatIllegalArgumentException().isThrownBy(() -> population.addWithoutBrain(5, "third"));
    }

    private CompletableFuture<Route> request() {
        requests.add(new CompletableFuture<>());
        return requests.get(requests.size() - 1);
    }

    private Program<String> compile(String root) {
        return Project.read(files("t", root)).compile("t", bindings);
    }

    private static Map<String, byte[]> files(String tree, String root) {
        return Projects.files(
                "game.nodes.json",
                DECLARATIONS,
                tree + ".tree.json",
                "{`blackboard`: " + KEYS + ", `root`: " + root + "}");
    }
}
