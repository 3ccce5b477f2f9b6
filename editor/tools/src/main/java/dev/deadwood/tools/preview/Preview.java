package dev.deadwood.tools.preview;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.value.Values;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.Tableau;
import dev.deadwood.world.sim.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The live world. Edits to trees and creatures carry the run on; one to the map or the cast starts it again. While
 * the project has errors, the last good version keeps running. Use it from one thread; {@link #moment} from any.
 */
public final class Preview {
    /** How many ticks a node's result stays marked. */
    private static final int AFTERGLOW = 10;

    private static final int LOG_LINES = 200;

    private final Map<NodeInfo, Ending> endings = new HashMap<>();
    private final Deque<LifeEvent> log = new ArrayDeque<>();
    private @Nullable World world;
    private @Nullable Running running;
    private List<Problem> errors = List.of();
    private int watched = -1;
    private volatile Moment moment = Moment.NOTHING;

    private record Running(Project project, ProjectFile file) {}

    private record Ending(Status status, int tick) {}

    public Moment moment() {
        return moment;
    }

    /** Runs the world at {@code path} as it is in this version of the project. */
    public void show(Project project, String path) {
        ProjectFile file = project.file(path).orElse(null);
        errors = List.of();
        if (running != null && !running.file().path().equals(path)) {
            stop();
        }
        try {
            if (file == null) {
                stop();
            } else if (world != null && running != null && stage(running.file()).equals(stage(file))) {
                world.reload(project, file);
            } else {
                start(project, file);
            }
            running = file == null ? null : new Running(project, file);
        } catch (ProblemException refused) {
            errors = refused.problems();
        }
        watch(watched);
    }

    public void restart() {
        if (running != null) {
            start(running.project(), running.file());
        }
        watch(watched);
    }

    public void advance(int ticks) {
        List<Body> earlier = moment.bodies();
        for (int i = 0; world != null && i < ticks; i++) {
            earlier = i > 0 && i == ticks - 1 ? world.bodies() : earlier;
            world.tick();
        }
        publish(earlier);
    }

    /** Follows one creature's brain, or none for -1. */
    public void watch(int id) {
        agent().ifPresent(agent -> agent.watch(null));
        if (id != watched) {
            endings.clear();
        }
        watched = id;
        agent().ifPresent(agent -> agent.watch((node, status) ->
                endings.put(node, new Ending(status, requireNonNull(world).ticks()))));
        publish(List.of());
    }

    private void start(Project project, ProjectFile file) {
        World fresh = new World(project, file, 0, 1);
        stop();
        world = fresh;
        running = new Running(project, file);
        fresh.onEvent(event -> {
            log.add(event);
            if (log.size() > LOG_LINES) {
                log.remove();
            }
        });
    }

    private void stop() {

        world = null;
        running = null;
        endings.clear();
        log.clear();
    }

    /** The parts of a world file that a running world cannot follow. */
    private static Json.Obj stage(ProjectFile file) {
        Json.Obj stage = file.json()
                .with(
                        "creatures",
                        Json.of(file.json().objects("creatures").stream()
                                .map(placed -> placed.without("parameters")
                                        .without("variables")
                                        .without("label"))
                                .toList()));
        return new Json.Obj(Stream.of("legend", "tiles", "creatures", "crowds", "items")
                .collect(Collectors.toMap(key -> key, key -> stage.members().getOrDefault(key, Json.Null.NULL))));
    }

    private Optional<Agent<?>> agent() {
        return world == null ? Optional.empty() : world.agent(watched);
    }

    private List<String> standIns() {
        Map<String, NodeType> types =
                requireNonNull(running).project().library().vocabulary().nodes();
        return agent().stream()
                .flatMap(agent -> agent.runningNodes().stream())
                .map(node -> requireNonNull(types.get(node.type())))
                .filter(type -> type.kind() == Kind.TASK && type.factory() == null)
                .map(NodeType::name)
                .toList();
    }

    private void publish(List<Body> earlier) {
        if (world == null) {
            moment = new Moment(null, Map.of(), watched, Map.of(), Map.of(), List.of(), List.of(), errors);
            return;
        }
        int now = world.ticks();
        Map<String, Map<String, Status>> marks = new HashMap<>();
        Map<String, String> values = new HashMap<>();
        endings.values().removeIf(ending -> ending.status() == Status.RUNNING || now - ending.tick() > AFTERGLOW);
        endings.forEach((node, ending) ->
                marks.computeIfAbsent(node.file(), file -> new HashMap<>()).put(node.id(), ending.status()));
        agent().ifPresent(agent -> {
            agent.runningNodes()
                    .forEach(node -> marks.computeIfAbsent(node.file(), file -> new HashMap<>())
                            .put(node.id(), Status.RUNNING));
            agent.program().keys().keySet().forEach(key -> values.put(key, Values.text(agent.get(key))));
        });
        moment = new Moment(
                Tableau.of(world),
                earlier.stream().collect(Collectors.toMap(Body::id, body -> body)),
                watched,
                marks,
                values,
                standIns(),
                List.copyOf(log),
                errors);
    }
}
