package dev.deadwood.tools.scenario;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.expression.Lexer;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.tools.document.Refusal;
import dev.deadwood.tools.play.Hands;
import dev.deadwood.tools.play.Input;
import dev.deadwood.world.sim.World;
import java.util.ArrayDeque;
import java.util.Deque;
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
     * @throws ProblemException if the project has errors
     */
    public static Json.Obj of(Project project, ProjectFile stage, int seed, int ticks, List<Input> inputs) {
        Json.Obj base = stage.kind().equals(ScenarioSchema.KIND)
                ? stage.json().without("note").without("seeds").without("expect")
                : Json.Obj.EMPTY.with("world", stage.name());
        List<Input> done =
                inputs.stream().filter(input -> input.ticks() <= ticks).toList();
        Json.Obj json = base.with("seed", seed)
                .with("seconds", (double) ticks / World.TICKS_PER_SECOND)
                .with(
                        "inputs",
                        done.isEmpty()
                                ? null
                                : Json.of(done.stream().map(Input::json).toList()));
        Problems problems = new Problems();
        Scenario scenario = Scenario.read(ProjectFile.of(stage.path(), ScenarioSchema.KIND, json), project, problems);
        problems.throwIfErrors();
        return json.with(
                "expect",
                Json.of(survivors(project, scenario).entrySet().stream()
                        .map(each -> Json.Obj.EMPTY
                                .with("must", "finally")
                                .with("that", "count(" + Lexer.quote(each.getKey()) + ") == " + each.getValue()))
                        .toList()));
    }

    private static Map<String, Long> survivors(Project project, Scenario scenario) {
        Set<String> seen = new TreeSet<>();
        World world = new World(project, scenario.plan(), scenario.seed(), 1, event -> {
            if (event.kind() == LifeEvent.Kind.SPAWN) {
                seen.add(event.creature());
            }
        });
        Hands hands = new Hands(world);
        Deque<Input> inputs = new ArrayDeque<>(scenario.inputs());
        for (int tick = 0; tick <= scenario.ticks(); tick++) {
            if (tick > 0) {
                world.tick();
            }
            while (!inputs.isEmpty() && inputs.element().ticks() == tick) {
                try {
                    hands.apply(inputs.remove());
                } catch (IllegalArgumentException unfit) {
                    throw new Refusal(say("{0}", String.valueOf(unfit.getMessage())));
                }
                world.life().watchWith(id -> hands.forces().watcher(id).orElse(null));
            }
        }
        return seen.stream()
                .collect(Collectors.toMap(
                        name -> name, name -> Probes.living(world.life(), name).count(), Long::sum, TreeMap::new));
    }
}
