package dev.deadwood.tools.run.scenario;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.ConditionPart;
import dev.deadwood.core.internal.compile.expression.ConditionReasons;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.EvaluationException;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.input.InputApplier;
import dev.deadwood.tools.run.input.NodeUsage;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scenario's world with its inputs and its measures. It is compiled once, and then run with one seed after another, on one thread. */
public final class ScenarioWorld {
    private static final Set<String> TIMING_FUNCTIONS = Set.of("starts", "ranFor");
    private static final Set<String> EVENT_FUNCTIONS = Set.of("events", "eventTotal", "lastEvent");

    private final Scenario scenario;
    private final World world;
    private final EventCounts eventCounts;
    private final NodeTimes times;
    private final List<NodeObserver> watchers;
    private final boolean countsEvents;
    private final List<Condition> conditions = new ArrayList<>();
    private final List<MeasureReader> measures = new ArrayList<>();
    private final LabelledCreatures labelled;
    private final Map<String, ScenarioResult.Failure> faults = new LinkedHashMap<>();

    /** The inputs whose creatures have been there in at least one run. */
    private final Set<Input> delivered = new HashSet<>();

    /** Each version of the files is compiled once, however many seeds there are. */
    private final IdentityHashMap<ProjectVersion, CompiledContent> compiled = new IdentityHashMap<>();

    private Consumer<LifeEvent> listener = event -> {};
    private int seed;

    /** An expectation's condition, and the code that says why it is false. */
    record Condition(Evaluator.Bool holds, Evaluator.Ref reason) {}

    /** Looks at a run before its first tick, and after each. */
    public interface Judge {
        /** Returns whether it needs to see more of the run. */
        boolean look(RunState frame);
    }

    /**
     * Without {@code usage} to count the nodes that run, creatures run unwatched, which is faster.
     *
     * @throws ProblemException if the scenario, or what it uses, has errors
     */
    ScenarioWorld(SourceFile file, SourceProject project, boolean hasExpectations, @Nullable NodeUsage usage) {
        Problems problems = new Problems();
        scenario = Scenario.read(file, project, problems);
        project.throwIfErrors(problems);
        eventCounts = new EventCounts(scenario.plan().tickRate());
        times = new NodeTimes(scenario.plan().tickRate());
        world = new World(project, scenario.plan(), scenario.seed(), 1, event -> {});
        world.life().onEvent(this::onEvent);

        List<String> expected = !hasExpectations
                ? List.of()
                : scenario.expectations().stream().map(Expectation::that).toList();
        List<String> measured =
                scenario.measures().stream().map(ScenarioMeasure::expression).toList();
        Set<String> words = Stream.concat(expected.stream(), measured.stream())
                .flatMap(source -> Lexer.tokens(source).stream())
                .map(Token::text)
                .collect(Collectors.toSet());
        countsEvents = !Collections.disjoint(words, EVENT_FUNCTIONS);
        watchers = Stream.of(usage, Collections.disjoint(words, TIMING_FUNCTIONS) ? null : times)
                .filter(Objects::nonNull)
                .map(NodeObserver.class::cast)
                .toList();
        labelled = link(project, expected, measured);
    }

    /** One that only measures. */
    public ScenarioWorld(SourceFile file, SourceProject project) {
        this(file, project, false, null);
    }

    public Scenario scenario() {
        return scenario;
    }

    public World world() {
        return world;
    }

    public void onEvent(Consumer<LifeEvent> newListener) {
        listener = newListener;
    }

    /** Runs a seed for as long as the measures or the judge need. Returns false if {@code goOn}, which is told the share done, has stopped it. */
    public boolean run(int newSeed, Judge judge, DoublePredicate goOn) {
        seed = newSeed;
        InputApplier inputApplier = new InputApplier(world);
        if (!scenario.history().after().isEmpty()) {
            load(scenario.history().first());
        }
        eventCounts.clear();
        times.clear();
        watch(inputApplier);
        world.restart(seed);
        labelled.reseed(seed);
        measures.forEach(MeasureReader::start);
        Deque<Input> inputs = new ArrayDeque<>(scenario.inputs());
        for (int tick = 0; tick % 100 != 0 || goOn.test((double) tick / Math.max(1, scenario.ticks())); tick++) {
            while (!inputs.isEmpty() && inputs.element().ticks(world.tickRate()) == tick) {
                apply(inputApplier, inputs.remove());
                watch(inputApplier);
            }
            RunState frame = labelled.frame();
            boolean needsMore = judge.look(frame);
            needsMore |= measure(frame, tick == scenario.ticks());
            if (tick == scenario.ticks() || (!needsMore && inputs.isEmpty())) {
                return true;
            }
            world.tick();
        }
        return false;
    }

    /** What a measure gave in the last run; NaN if it reached no value. */
    public double value(int measure) {
        return measures.get(measure).value();
    }

    /** The first of each kind of error in its runs so far. */
    public List<ScenarioResult.Failure> faults() {
        return List.copyOf(faults.values());
    }

    /** The inputs whose creatures have not been there in any of its runs so far. */
    public List<Input> undelivered() {
        return scenario.inputs().stream()
                .filter(input -> !delivered.contains(input))
                .toList();
    }

    Condition condition(int expectation) {
        return conditions.get(expectation);
    }

    void reportFault(String title, Message why) {
        faults.putIfAbsent(
                title,
                new ScenarioResult.Failure(
                        Place.of(scenario.file().path()),
                        title.isBlank() ? "fault" : title.strip(),
                        why,
                        seed,
                        world.tickRate().seconds(world.ticks())));
    }

    private LabelledCreatures link(SourceProject project, List<String> expected, List<String> measured) {
        Library library =
                world.game().library(project.overriding(scenario.plan().constants()));
        ProgramBuilder builder = Scenario.builder(scenario.file(), scenario.labels(), library);
        List<ConditionPart> parts = IntStream.range(0, expected.size())
                .mapToObj(i -> ExpressionCompiler.compileParts(expected.get(i), builder.scope(), String.valueOf(i)))
                .toList();
        List<Op> ops = IntStream.range(0, measured.size())
                .mapToObj(i -> ExpressionCompiler.compile(measured.get(i), Type.ANY, builder.scope(), "measure" + i))
                .toList();
        ProgramData program = builder.finish();
        ProgramLinker linker = Scenario.linker(library, world, eventCounts, times);
        Function<Op, Expression> code = linker.expressionsOf(program);
        parts.forEach(part -> conditions.add(new Condition(
                code.apply(part.op()).bool(),
                code.apply(ConditionReasons.of(part)).reference())));
        ops.forEach(op -> measures.add(
                new MeasureReader(scenario.measures().get(measures.size()).kind(), code.apply(op))));
        return new LabelledCreatures(
                world, linker.link(program).newAgent(Integer.MAX_VALUE, scenario), scenario.labels());
    }

    /** Returns whether any measure needs more of the run. */
    private boolean measure(RunState frame, boolean isLast) {
        double seconds = world.tickRate().seconds(world.ticks());
        boolean needsMore = false;
        for (int i = 0; i < measures.size(); i++) {
            try {
                measures.get(i).read(frame, seconds, isLast);
            } catch (EvaluationException unusable) {
                reportFault(scenario.measures().get(i).name(), say("{0}", unusable.toString()));
            }
            needsMore |= !measures.get(i).isSettled();
        }
        return needsMore;
    }

    private void watch(InputApplier inputApplier) {
        world.life().watchWith(id -> {
            List<NodeObserver> all = new ArrayList<>(watchers);
            inputApplier.forces().watcher(Body.idOf(id)).ifPresent(all::add);
            return all.isEmpty() ? null : NodeObserver.all(all);
        });
    }

    private void apply(InputApplier inputApplier, Input input) {
        boolean found = Stream.of("who", "by")
                .map(input.json()::text)
                .allMatch(name ->
                        name.isEmpty() || InputApplier.find(world.life(), name).isPresent());
        if (found) {
            delivered.add(input);
        }
        try {
            if (input.isEdit()) {
                load(scenario.history().after(input));
            } else {
                inputApplier.apply(input);
            }
        } catch (IllegalArgumentException unfit) {
            reportFault(input.json().toString(), say("{0}", String.valueOf(unfit.getMessage())));
        }
    }

    private void load(ProjectVersion version) {
        CompiledContent known = compiled.get(version);
        if (known != null) {
            world.reload(known, version.plan());
            return;
        }
        try {
            version.loadInto(world);
            compiled.put(version, world.life().content());
        } catch (ProblemException unfit) {
            throw new ProblemException(List.of(Problem.error(
                    Place.of(scenario.file().path()),
                    say(
                            "The earlier files that its edit inputs hold no longer fit the project: {0}",
                            unfit.problems().get(0).message()),
                    say("Remove those inputs, or save the run again."))));
        }
    }

    private void onEvent(LifeEvent event) {
        listener.accept(event);
        if (countsEvents) {
            eventCounts.add(event, world.life());
        }
        if (event.isTrouble()) {
            Json.Obj details = event.details();
            reportFault(
                    details.text("file") + " " + details.text(event.kind() == LifeEvent.Kind.LIMIT ? "what" : "node"),
                    say("{0}", details.text("message")));
        }
    }
}
