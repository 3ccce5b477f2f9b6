package dev.deadwood.core.internal.population;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Program;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Clock;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.MemorySnapshot;
import dev.deadwood.core.internal.run.ThinkingTurns;
import dev.deadwood.core.internal.save.SaveFile;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Writes a population to a saved game, and reads one into it. */
public final class PopulationSave {
    private static final String KIND = "population";

    private PopulationSave() {}

    public static byte[] write(AgentPopulation<?> population) {
        population.checkIdle("save");
        List<Json> agents = population.agents.stream()
                .map(agent -> ExactJson.object(
                        "id", new Entity(agent.id()),
                        "tree", agent.program().tree(),
                        "brain", agent.snapshot().toJson()))
                .collect(toList());
        return SaveFile.write(
                KIND,
                ExactJson.object(
                        "seed", population.seed,
                        "clock", population.interpreter.clock().toJson(),
                        "turns", population.turns.toJson(),
                        "formerIds", population.formerIds.toJson(),
                        "agents", agents));
    }

    /** All of the file is read before anything changes. */
    public static <G> void read(
            AgentPopulation<G> population,
            String name,
            byte[] bytes,
            LongFunction<@Nullable G> owners,
            Collection<? extends Program<G>> programs) {
        population.checkIdle("load");
        Map<String, CompiledProgram<G>> byTree = byTree(programs);
        Saved save = SaveFile.open(name, bytes, KIND);
        int seed = save.at("seed").integer();
        Clock clock = Clock.read(save.at("clock"));
        ThinkingTurns turns = ThinkingTurns.read(save.at("turns"));
        FormerIds formerIds = FormerIds.read(save.at("formerIds"));
        SortedMap<Long, MemorySnapshot> brains = new TreeMap<>();
        for (Saved agent : save.at("agents").items()) {
            CompiledProgram<G> program = byTree.get(agent.at("tree").text());
            if (program == null) {
                throw agent.refusal(
                        say(
                                "This save has an agent of the tree `{0}`.",
                                agent.at("tree").text()),
                        say("Pass that tree's program to load."));
            }
            Saved brain = agent.at("brain");
            if (brains.put(agent.at("id").id(), brain.reading(() -> MemorySnapshot.read(brain.object(), program)))
                    != null) {
                throw agent.at("id").damaged();
            }
        }
        List<AgentState<?>> loaded = new ArrayList<>();
        brains.forEach((id, brain) -> {
            G owner = owners.apply(id);
            if (owner == null) {
                formerIds.add(id);
            } else {
                loaded.add(brain.newAgent(id, owner));
            }
        });

        population.agents.forEach(AgentState::abandonWork);
        population.agents.clear();
        for (AgentState<?> agent : loaded) {
            population.interpreter.adopt(agent);
            population.bystanders.remove(agent.id());
            population.agents.put(agent.id(), agent);
        }
        population.seed = seed;
        population.interpreter.reseed(seed);
        population.interpreter.setClock(clock);
        population.turns = turns;
        population.formerIds = formerIds;
    }

    private static <G> Map<String, CompiledProgram<G>> byTree(Collection<? extends Program<G>> programs) {
        Map<String, CompiledProgram<G>> byTree = new HashMap<>();
        for (Program<G> each : programs) {
            CompiledProgram<G> program = (CompiledProgram<G>) each;
            if (byTree.computeIfAbsent(program.tree(), same -> program) != program) {
                throw new IllegalArgumentException("Two of the programs are of the tree `" + program.tree() + "`");
            }
        }
        return byTree;
    }
}
