package dev.deadwood.tools.exchange;

import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.disk.FileNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Runs an imported tree whose leaves follow scripts, at 8 ticks a second.
 *
 * <p>A leaf has the argument {@code script}, and is called by its argument {@code name} or else its type. Each call gives the script's next letter, S, F or R, and after the last the first.
 */
public final class ScriptedRun {
    public static final double TICK_SECONDS = 0.125;

    private static final SourceProject EMPTY = Samples.inline("deadwood.json", "{}");

    private final Map<String, Integer> calls = new HashMap<>();
    private final List<String> events = new ArrayList<>();

    private ScriptedRun() {}

    /**
     * A line for each tick, such as {@code +a:R -b => RUNNING}. That says that the task {@code a} was started and ran on, and {@code b} was halted.
     */
    public static List<String> of(Path file, int ticks) {
        SourceProject project = Import.of(List.of(file), EMPTY).applyTo(EMPTY);
        return of(project, FileNames.stemOf(file), ticks);
    }

    public static List<String> of(SourceProject project, String tree, int ticks) {
        return new ScriptedRun().run(project, tree, ticks);
    }

    /** One to five of the letters, at random. */
    public static String script(Random random, String letters) {
        return random.ints(1 + random.nextInt(5), 0, letters.length())
                .mapToObj(i -> letters.substring(i, i + 1))
                .collect(Collectors.joining());
    }

    private List<String> run(SourceProject project, String tree, int ticks) {
        GameLinker<Object> bindings = new GameLinker<>();
        for (SourceFile file : project.files(FileFormat.NODES)) {
            file.json().objects("nodes").forEach(node -> bind(bindings, node));
        }
        CompiledProgram<Object> program = project.compile(tree, bindings);
        AgentState<Object> agent = program.newAgent(0, this);
        Interpreter runner = new Interpreter(0, new LoggingHost());
        List<String> lines = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            events.clear();
            runner.setClock(tick, tick * TICK_SECONDS);
            Status status = runner.tick(agent);
            events.add("=> " + status);
            lines.add(String.join(" ", events));
        }
        return lines;
    }

    private void bind(GameLinker<Object> bindings, Json.Obj declaration) {
        String type = declaration.text("name");
        boolean isNamed = declaration.objects("args").stream()
                .anyMatch(argument -> argument.text("name").equals("name"));
        Function<Call<Object>, String> name = call -> isNamed ? call.text("name") : type;
        switch (declaration.text("kind")) {
            case "condition" -> bindings.condition(type, call -> next(call, name.apply(call), "") == Status.SUCCESS);
            case "action" -> bindings.action(type, call -> next(call, name.apply(call), "") == Status.SUCCESS);
            default -> bindings.task(type, new ScriptedTask(name));
        }
    }

    private Status next(Call<Object> call, String name, String mark) {
        String script = call.text("script");
        char letter = script.charAt((calls.merge(name, 1, Integer::sum) - 1) % script.length());
        events.add(mark + name + ":" + letter);
        return letter == 'R' ? Status.RUNNING : Status.of(letter == 'S');
    }

    private final class ScriptedTask implements Task<Object> {
        private final Function<Call<Object>, String> name;

        ScriptedTask(Function<Call<Object>, String> name) {
            this.name = name;
        }

        @Override
        public int slots() {
            return 1;
        }

        @Override
        public void start(Call<Object> call) {
            call.setSlot(0, 1);
        }

        @Override
        public Status tick(Call<Object> call) {
            boolean isFresh = call.slot(0) == 1;
            call.setSlot(0, 0);
            return next(call, name.apply(call), isFresh ? "+" : "");
        }

        @Override
        public void halt(Call<Object> call) {
            events.add("-" + name.apply(call));
        }
    }

    /** Writes logs and faults into the lines. */
    private final class LoggingHost implements Host {
        @Override
        public @Nullable AgentState<?> agent(long id) {
            return null;
        }

        @Override
        public @Nullable Object entity(long id) {
            return null;
        }

        @Override
        public void fault(Fault fault) {
            events.add("fault " + fault.getMessage());
        }

        @Override
        public void log(long agent, NodeInfo node, String message) {
            events.add("'" + message + "'");
        }
    }
}
