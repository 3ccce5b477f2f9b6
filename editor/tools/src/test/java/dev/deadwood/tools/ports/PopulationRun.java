package dev.deadwood.tools.ports;

import static dev.deadwood.tools.ports.TraceLines.row;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.debug.internal.PopulationDebuggee;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Runs a case that is one tree with world verbs, for the entities of a {@link ScriptedGame}. The other engines' tests do the same. */
final class PopulationRun {
    private final Case run;
    private final Json.Obj plan;
    private final JavaEngine engine;
    private final List<String> lines = new ArrayList<>();
    private final ScriptedSpace ground = new ScriptedSpace(lines);
    private final ScriptedGame game = new ScriptedGame(ground, lines);
    private Population<Long> population;
    private Program<Long> program;
    private String save = "";

    /** A value of the game's type {@code path}. */
    private record Path(int steps) {}

    private PopulationRun(Case run, JavaEngine engine) {
        this.run = run;
        this.engine = engine;
        plan = run.plan();
    }

    static Trace trace(Case run, JavaEngine engine) {
        return new PopulationRun(run, engine).trace();
    }

    private Trace trace() {
        long player = game.add(new Point(5, 5, 0.75));
        start((int) plan.number("seed", 0), player);
        program = compile(false);
        for (int i = 0; i < 5; i++) {
            addAgent(i);
        }
        Runnable endRecording = RecordedCases.record(run, new PopulationDebuggee(Facades.unwrap(population)));
        for (; ground.tick < plan.number("ticks", 0); ground.tick++) {
            replaceState(player);
            List<Agent<Long>> agents = population.agents();
            for (int i = 0; i < agents.size(); i++) {
                direct(agents.get(i), i);
            }
            if (ground.tick % 25 == 12) {
                long leaving = agents.get(1).id();
                population.remove(leaving);
                game.destroy(leaving);
                addAgent(ground.tick % 7);
            }
            population.tick(ground.tick / 20.0);
            game.move();
            if (ground.tick % 10 == 9) {
                population.agents().forEach(agent -> lines.add(describe(agent)));
            }
        }
        endRecording.run();
        return new Trace(lines, save);
    }

    private void start(int seed, long player) {
        population = new Population<>(seed);
        population.addWithoutBrain(player, player);
        population.onLog(lines::add);
        population.onFault(
                fault -> lines.add("fault " + fault.agent() + " " + fault.node().path()));
    }

    private void addAgent(int place) {
        long id = game.add(new Point(2 + place * 2, 4 + place % 3, place % 2));
        population.add(id, id, program);
    }

    /** As in {@link LifeRun}. The walks of the old population are stopped by pausing it. */
    private void replaceState(long player) {
        boolean reloads = ground.tick == plan.number("reloadAt", -1);
        if (ground.tick == plan.number("saveAt", -1)) {
            byte[] bytes = population.save();
            save = new String(bytes, StandardCharsets.UTF_8);
            population.agents().forEach(population::pause);
            start(12345, player);
            program = compile(reloads);
            population.load(bytes, id -> id, List.of(program));
        } else if (reloads) {
            Program<Long> edited = compile(true);
            population.reload(program, edited);
            program = edited;
        }
    }

    private void direct(Agent<Long> agent, int index) {
        int tick = ground.tick;
        ((AgentState<?>) agent).observe(engine.watcherIn(tick));
        if (tick % 30 == 5) {
            population.thinkEvery(agent, 1 + (index + tick / 30) % 4);
        }
        if (tick % 15 == 0 && (index + tick / 15) % 5 == 0) {
            population.pause(agent);
        } else if (tick % 15 == 0) {
            population.resume(agent);
        }
        if ((tick + index) % 7 < 3) {
            agent.send("ping", tick);
        }
    }

    private Program<Long> compile(boolean isEdited) {
        Bindings<Long> bindings = new Bindings<Long>()
                .world(game.world())
                .type(
                        "path",
                        Path.class,
                        path -> "p" + path.steps(),
                        text -> new Path(Integer.parseInt(text.substring(1))))
                .action("plan", call -> {
                    call.set("into", call.random(0) < 0.2 ? null : new Path(2 + (int) (call.random(1) * 6)));
                    return true;
                })
                .task("follow", new Follow());
        if (isEdited) {
            return run.editedProject().compile("main", Facades.unwrap(bindings));
        }
        CompiledProgram<Long> compiled = run.bundleProject().compile("main", engine.prepare(Facades.unwrap(bindings)));
        engine.loaded(compiled);
        return compiled;
    }

    private String describe(Agent<Long> agent) {
        return row(
                agent.id(),
                game.position(agent.id()),
                game.facing(agent.id()),
                game.health(agent.id()),
                agent.runningNodes().stream().map(NodeInfo::path).toList(),
                RandomExpressions.KEYS.keySet().stream().map(agent::get).toList());
    }

    /** It keeps what is left of its path as its state object, and adds up its time in a slot. */
    private final class Follow implements Task<Long> {
        @Override
        public int slots() {
            return 1;
        }

        @Override
        public void start(Call<Long> call) {
            call.setState(call.value("path", Path.class));
        }

        @Override
        public Status tick(Call<Long> call) {
            Path left = call.state(Path.class);
            call.setSlot(0, call.slot(0) + call.dt());
            if (left == null || left.steps() == 0) {
                lines.add("followed " + row(call.id(), left != null, call.slot(0)));
                return Status.of(left != null);
            }
            call.setState(new Path(left.steps() - 1));
            return Status.RUNNING;
        }

        @Override
        public void loaded(Call<Long> call) {
            lines.add("loaded " + call.id());
        }

        @Override
        public void reloaded(Call<Long> call) {
            lines.add("reloaded " + call.id());
        }
    }
}
