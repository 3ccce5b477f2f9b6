package dev.deadwood.tools.run.scenario;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.ConditionPart;
import dev.deadwood.core.internal.compile.expression.ConditionReasons;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.EvaluationException;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.core.internal.run.RunState;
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
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one scenario through all its seeds. */
public final class ScenarioRun {
    private final Scenario scenario;
    private final World world;
    private final EventCounts eventCounts;
    private final NodeTimes times;
    private final NodeUsage usage = new NodeUsage();
    private final List<Check> checks = new ArrayList<>();
    private final AgentState<Object> names;
    private final Map<String, ScenarioResult.Failure> faults = new LinkedHashMap<>();
    /** The inputs whose creatures have been there in at least one run. */
    private final Set<Input> delivered = new HashSet<>();

    /** Each version of the files is compiled once, however many seeds there are. */
    private final IdentityHashMap<ProjectVersion, CompiledContent> compiled = new IdentityHashMap<>();

    private final Interpreter reader;
    private int seed;

    /** An expectation, with how it has fared: how often it held, and the first run on each side. */
    private static final class Check {
        final Expectation expected;
        final Evaluator.Bool condition;
        final Evaluator.Ref reason;
        int held;
        ScenarioResult.@Nullable Failure firstMiss;
        ScenarioResult.@Nullable Failure firstHeld;

        Check(Expectation expected, ConditionPart condition, Function<Op, Expression> linker) {
            this.expected = expected;
            this.condition = linker.apply(condition.op()).bool();
            reason = linker.apply(ConditionReasons.of(condition)).reference();
        }
    }

    private ScenarioRun(Scenario scenario, SourceProject project) {
        this.scenario = scenario;
        eventCounts = new EventCounts(scenario.plan().tickRate());
        times = new NodeTimes(scenario.plan().tickRate());
        world = new World(project, scenario.plan(), scenario.seed(), 1, event -> {});
        world.onEvent(this::onEvent);
        Library library =
                world.game().library(project.overriding(scenario.plan().constants()));
        ProgramBuilder builder = Scenario.builder(scenario.file(), scenario.labels(), library);
        List<ConditionPart> conditions = new ArrayList<>();
        scenario.expectations()
                .forEach(expected -> conditions.add(ExpressionCompiler.compileParts(
                        expected.that(), builder.scope(), String.valueOf(conditions.size()))));
        ProgramData program = builder.finish();
        ProgramLinker linker = Scenario.linker(library, world, eventCounts, times);
        scenario.expectations()
                .forEach(expected ->
                        checks.add(new Check(expected, conditions.get(checks.size()), linker.expressionsOf(program))));
        names = linker.link(program).newAgent(Integer.MAX_VALUE, scenario);
        reader = world.life().newInterpreter();
    }

    /**
     * Runs a scenario file. One with errors, or that uses what has errors, fails with those.
     *
     * @param goOn is told before each seed, and now and then within one, what share is done; if it says no, there is no verdict
     */
    public static Optional<ScenarioResult> of(SourceFile file, SourceProject project, DoublePredicate goOn) {
        try {
            Problems problems = new Problems();
            Scenario scenario = Scenario.read(file, project, problems);
            project.throwIfErrors(problems);
            return new ScenarioRun(scenario, project).run(goOn);
        } catch (ProblemException refused) {
            return Optional.of(ScenarioResult.refused(file.path(), refused.problems()));
        }
    }

    private Optional<ScenarioResult> run(DoublePredicate goOn) {
        for (int i = 0; i < scenario.seeds(); i++) {
            double done = i;
            seed = scenario.seed() + i;
            if (!runOnce(share -> goOn.test((done + share) / scenario.seeds()))) {
                return Optional.empty();
            }
        }
        scenario.inputs().stream()
                .filter(input -> !delivered.contains(input))
                .forEach(input -> reportFault(
                        input.json().toString(),
                        say("This input is aimed at nobody: no such creature is there at that time.")));
        return Optional.of(new ScenarioResult(
                scenario.file().path(),
                Stream.concat(faults.values().stream(), checks.stream().flatMap(check -> failureOf(check).stream()))
                        .toList(),
                usage.counts()));
    }

    private boolean runOnce(DoublePredicate goOn) {
        InputApplier inputApplier = new InputApplier(world);
        Runnable watch = () -> world.life()
                .watchWith(id -> NodeObserver.all(
                        Stream.concat(Stream.of(usage, times), inputApplier.forces().watcher(Body.idOf(id)).stream())
                                .toList()));
        if (!scenario.history().after().isEmpty()) {
            load(scenario.history().first());
        }
        eventCounts.clear();
        times.clear();
        watch.run();
        world.restart(seed);
        reader.reseed(seed);
        Deque<Input> inputs = new ArrayDeque<>(scenario.inputs());
        List<Check> open = new ArrayList<>(checks);
        for (int tick = 0; tick % 100 != 0 || goOn.test((double) tick / Math.max(1, scenario.ticks())); tick++) {
            while (!inputs.isEmpty() && inputs.element().ticks(world.tickRate()) == tick) {
                apply(inputApplier, inputs.remove());
                watch.run();
            }
            judge(open);
            if (tick == scenario.ticks() || (open.isEmpty() && !checks.isEmpty() && inputs.isEmpty())) {
                return true;
            }
            world.tick();
        }
        return false;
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

    private void judge(List<Check> open) {
        int tick = world.ticks();
        RunState frame = ScenarioValues.frame(world, reader, names, scenario.labels());
        open.removeIf(check -> {
            try {
                return check.expected
                        .judge(tick, () -> check.condition.test(frame))
                        .map(held -> settle(check, held, frame))
                        .orElse(false);
            } catch (EvaluationException unusable) {
                reportFault(check.expected.title(), say("{0}", unusable.toString()));
                return true;
            }
        });
    }

    private boolean settle(Check check, boolean held, RunState frame) {
        check.held += held ? 1 : 0;
        if (held ? check.firstHeld == null : check.firstMiss == null) {
            Message state = check.condition.test(frame)
                    ? say("`{0}` was true", check.expected.that().strip())
                    : (Message) check.reason.get(frame);
            ScenarioResult.Failure example = new ScenarioResult.Failure(
                    check.expected.place(),
                    check.expected.title(),
                    check.expected.must() == Expectation.Must.EVENTUALLY && !held
                            ? say("it never became true; at the end {0}", state)
                            : state,
                    seed,
                    world.tickRate().seconds(world.ticks()));
            if (held) {
                check.firstHeld = example;
            } else {
                check.firstMiss = example;
            }
        }
        return true;
    }

    private Optional<ScenarioResult.Failure> failureOf(Check check) {
        Expectation expected = check.expected;
        double share = 100.0 * check.held / scenario.seeds();
        ScenarioResult.Failure example;
        if (share < expected.atLeast()) {
            example = check.firstMiss;
        } else if (share > expected.atMost()) {
            example = check.firstHeld;
        } else {
            example = null;
        }
        Message count = say(
                "held in {0}% of {1} seeds, not in {2} to {3}%",
                Values.text(share), scenario.seeds(), Values.text(expected.atLeast()), Values.text(expected.atMost()));
        return Optional.ofNullable(example)
                .map(first -> scenario.seeds() == 1
                        ? first
                        : new ScenarioResult.Failure(
                                first.place(),
                                first.title(),
                                say("{0}; {1}", count, first.why()),
                                first.seed(),
                                first.seconds()));
    }

    private void onEvent(LifeEvent event) {
        eventCounts.add(event, world.life());
        if (event.isTrouble()) {
            reportFault(
                    event.details().text("file") + " "
                            + event.details().text(event.kind() == LifeEvent.Kind.LIMIT ? "what" : "node"),
                    say("{0}", event.details().text("message")));
        }
    }

    private void reportFault(String title, Message why) {
        faults.putIfAbsent(
                title,
                new ScenarioResult.Failure(
                        Place.of(scenario.file().path()),
                        title.isBlank() ? "fault" : title.strip(),
                        why,
                        seed,
                        world.tickRate().seconds(world.ticks())));
    }
}
