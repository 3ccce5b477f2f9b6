package dev.deadwood.tools.run.scenario;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.input.InputApplier;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Makes a scenario of a run that a designer has played. */
public final class Replays {
    private Replays() {}

    /**
     * A scenario with these inputs, which expects as many of each creature to be alive at the end as are in a fresh run of it.
     *
     * @param stage the world, or the scenario, that was played
     * @param hash that of the state which the designer saw once the first {@code seen} inputs had been done
     * @throws EditRefusedException if the scenario does not come to that state
     * @throws ProblemException if the project has errors
     */
    public static Json.Obj of(
            SourceProject project, SourceFile stage, int seed, int ticks, List<Input> inputs, int seen, String hash) {
        Json.Obj base = stage.kind().equals(ScenarioSchema.KIND)
                ? stage.json()
                        .without("note")
                        .without("seeds")
                        .without("expect")
                        .without(ScenarioSchema.MEASURE.name())
                : Json.Obj.EMPTY.with("world", stage.name());
        Json.Obj json = base.with("seed", seed)
                .with("seconds", TickRate.of(project).seconds(ticks))
                .with(
                        "inputs",
                        inputs.isEmpty()
                                ? null
                                : Json.of(inputs.stream().map(Input::json).toList()));
        Problems problems = new Problems();
        Scenario scenario = Scenario.read(SourceFile.of(stage.path(), ScenarioSchema.KIND, json), project, problems);
        problems.throwIfErrors();
        return json.with(
                "expect",
                Json.of(survivors(scenario, seen, hash).entrySet().stream()
                        .map(each -> Json.Obj.EMPTY
                                .with("must", "finally")
                                .with("that", "count(" + Values.quote(each.getKey()) + ") == " + each.getValue()))
                        .toList()));
    }

    private static Map<String, Long> survivors(Scenario scenario, int seen, String hash) {
        Set<String> kinds = new TreeSet<>();
        ProjectVersion first = scenario.history().first();
        World world = new World(first.project(), first.plan(), scenario.seed(), 1, event -> {
            if (event.kind() == LifeEvent.Kind.SPAWN) {
                kinds.add(event.creature());
            }
        });
        InputApplier inputApplier = new InputApplier(world);
        play(scenario, scenario.inputs().subList(0, seen), world, inputApplier);
        if (!world.snapshot().hash().equals(hash)) {
            throw new EditRefusedException(
                    say("This run cannot be saved: its earliest edits are no longer kept. Start it again first."));
        }
        play(scenario, scenario.inputs().subList(seen, scenario.inputs().size()), world, inputApplier);
        kinds.retainAll(world.life().content().creatures().keySet());
        return kinds.stream()
                .collect(Collectors.toMap(
                        name -> name,
                        name -> ScenarioFunctions.living(world.life(), name).count(),
                        Long::sum,
                        TreeMap::new));
    }

    /** Runs on to the scenario's end, doing these inputs on the way. */
    private static void play(Scenario scenario, List<Input> inputs, World world, InputApplier inputApplier) {
        for (Input input : inputs) {
            while (world.ticks() < input.ticks(world.tickRate())) {
                world.tick();
            }
            try {
                if (input.isEdit()) {
                    scenario.history().after(input).loadInto(world);
                } else {
                    inputApplier.apply(input);
                }
            } catch (IllegalArgumentException unfit) {
                throw new EditRefusedException(say("{0}", String.valueOf(unfit.getMessage())));
            }
            world.life()
                    .watchWith(
                            id -> inputApplier.forces().watcher(Body.idOf(id)).orElse(null));
        }
        while (world.ticks() < scenario.ticks()) {
            world.tick();
        }
    }
}
