package dev.deadwood.tools.ports;

import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.project.BundleProject;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs a case that is one tree, from its bundle. The other engines' tests do the same. */
final class TreeRun implements Host, Watcher {
    private final Case run;
    private final List<String> events = new ArrayList<>();
    private AgentState<Object> agent;
    private int tick;

    private TreeRun(Case run) {
        this.run = run;
    }

    static List<String> trace(Case run, JavaEngine engine) {
        return new TreeRun(run).trace(engine);
    }

    private List<String> trace(JavaEngine engine) {
        Json.Obj plan = run.plan();
        CompiledProgram<Object> program = load(run.bundle(), engine.prepare(bindings()));
        engine.loaded(program);
        agent = program.newAgent(0, this);
        Interpreter runner = new Interpreter((int) plan.number("seed", 0), this);
        List<String> lines = new ArrayList<>();
        for (tick = 0; tick < plan.number("ticks", 0); tick++) {
            if (plan.flag("watch")) {
                agent.watch(this);
            } else {
                agent.observe(engine.watcherIn(tick));
            }
            // The clock is still that of the tick before. The edited tree has no exported source.
            if (tick == plan.number("reloadAt", -1)) {
                runner.reload(agent, load(run.edited().get(0), bindings()));
            }
            plan.objects("inputs").forEach(input -> agent.set(input.text("name"), letter(input) == '1'));
            runner.setClock(tick, tick / plan.number("tickRate", 20));
            Status status = runner.tick(agent);
            runner.deliver();
            lines.add(tick + ": " + (events.isEmpty() ? "" : String.join(", ", events) + " ") + "=> " + status);
            events.clear();
        }
        return lines;
    }

    private CompiledProgram<Object> load(String bundle, GameLinker<Object> bindings) {
        return new BundleProject(bundle.getBytes(StandardCharsets.UTF_8))
                .compile(run.plan().text("tree"), bindings);
    }

    private GameLinker<Object> bindings() {
        GameLinker<Object> bindings = new GameLinker<>();
        for (Json.Obj leaf : run.plan().objects("leaves")) {
            String name = leaf.text("name");
            switch (leaf.text("kind")) {
                case "condition" -> bindings.condition(name, call -> letter(leaf) == 'S');
                case "action" -> bindings.action(name, call -> events.add("run " + name) && letter(leaf) == 'S');
                default -> bindings.task(name, task(name, leaf));
            }
        }
        return bindings;
    }

    private Task<Object> task(String name, Json.Obj leaf) {
        return new Task<>() {
            @Override
            public boolean canStart(Call<Object> call) {
                return letter(leaf) != 'D';
            }

            @Override
            public void start(Call<Object> call) {
                events.add("start " + name);
            }

            @Override
            public Status tick(Call<Object> call) {
                events.add("tick " + name);
                return Map.of('S', Status.SUCCESS, 'F', Status.FAILURE).getOrDefault(letter(leaf), Status.RUNNING);
            }

            @Override
            public void halt(Call<Object> call) {
                events.add("halt " + name);
            }
        };
    }

    private char letter(Json.Obj scripted) {
        String script = scripted.text("script");
        return script.charAt(Math.min(tick, script.length() - 1));
    }

    @Override
    public Agent<?> agent(long id) {
        return id == 0 ? agent : null;
    }

    @Override
    public Object entity(long id) {
        return null;
    }

    @Override
    public void fault(Fault fault) {}

    @Override
    public void log(long id, NodeInfo node, String message) {
        events.add("log " + message);
    }

    /** Now and then it forces the result of a node that is not the root. */
    @Override
    public Status visiting(NodeInfo node, Run ignored) {
        events.add("visit " + node.path());
        boolean isForced = tick % 9 == 4
                && !node.parent().isEmpty()
                && node.path().charAt(node.path().length() - 1) % 4 == 0;
        return isForced ? Status.of(tick % 2 == 0) : null;
    }

    @Override
    public void guarded(NodeInfo node, Run ignored, boolean entering, boolean admitted) {
        events.add("guard " + node.path() + " " + entering + " " + admitted);
    }

    /** Each language words its own errors. */
    @Override
    public void noted(NodeInfo node, Message why) {
        String text = why.template().startsWith("It failed with an error") ? why.template() : why.toString();
        events.add("note " + node.path() + " " + text.replace('\n', ' '));
    }

    @Override
    public void returned(NodeInfo node, Run ignored, boolean entering, Status status) {
        events.add("return " + node.path() + " " + entering + " " + status);
    }

    @Override
    public void halted(NodeInfo node, Run ignored) {
        events.add("halted " + node.path());
    }
}
