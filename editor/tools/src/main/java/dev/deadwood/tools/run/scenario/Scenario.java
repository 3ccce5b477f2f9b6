package dev.deadwood.tools.run.scenario;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.ExpressionObserver;
import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Scope;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import dev.deadwood.tools.analysis.names.KnownNames;
import dev.deadwood.tools.analysis.names.NameLookup;
import dev.deadwood.tools.analysis.names.NameUse;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.input.InputSchema;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A scenario file, read. {@link ScenarioSchema} says what each part means.
 *
 * @param plan its world, with the files as they are today
 * @param ticks how many a run has, at most
 * @param labels those of its creatures, whether placed at the start or by an input
 */
public record Scenario(
        SourceFile file,
        WorldPlan plan,
        ProjectHistory history,
        int seed,
        int seeds,
        int ticks,
        List<Input> inputs,
        List<Expectation> expectations,
        List<ScenarioMeasure> measures,
        Set<String> labels) {
    /** Reads a scenario, reporting what is wrong with it. */
    public static Scenario read(SourceFile file, SourceProject project, Problems problems) {
        return read(file, project, () -> KnownNames.of(project), problems);
    }

    /** As above, where {@code known} gives the project's names. */
    public static Scenario read(SourceFile file, SourceProject project, Supplier<NameLookup> known, Problems problems) {
        Cursor root = file.open(problems)
                .orElseGet(() ->
                        Source.of(file.path(), Json.Obj.EMPTY, KeyOrder.SORTED).root(problems));
        Library library = project.library();
        Cursor setup = ScenarioSchema.SETUP.in(root);
        Optional<Source> world = library.find(Shape.Text.WORLD_NAME, ScenarioSchema.WORLD.in(root));
        /* Without its world, all that the setup places would seem to be off the map, and its labels would be unknown. */
        boolean lacksWorld = world.isEmpty() && ScenarioSchema.WORLD.in(root).isPresent();
        WorldPlan plan = plan(file, project, lacksWorld ? setup.asSource().root(new Problems()) : setup, problems);
        ProjectHistory history = ProjectHistory.read(
                new ProjectVersion(project, setup.object(), plan),
                root.at("inputs").items(),
                (earlier, itsSetup) -> plan(
                        file,
                        earlier,
                        Source.of(file.path(), itsSetup, KeyOrder.SORTED).root(new Problems()),
                        new Problems()));
        TickRate rate = plan.tickRate();
        int ticks = rate.ticks(ScenarioSchema.SECONDS.number(file.json()));
        Set<String> labels = labelsOf(file, project);
        for (Cursor at : root.at("inputs").items()) {
            InputSchema.check(at, labels, library);
            if (new Input(at.object()).ticks(rate) > ticks) {
                at.at("at").error(say("This is after the run has ended."), say("Make it sooner, or the run longer."));
            }
        }
        Scope scope = scope(file, project);
        List<ScenarioMeasure> measures = readMeasures(
                root, (at, type) -> lacksWorld ? Optional.empty() : checkExpression(at, type, scope, known, labels));
        Scenario scenario = new Scenario(
                file,
                plan,
                history,
                (int) ScenarioSchema.SEED.number(file.json()),
                (int) ScenarioSchema.SEEDS.number(file.json()),
                ticks,
                file.json().objects("inputs").stream()
                        .map(Input::new)
                        .sorted(Comparator.comparingInt(input -> input.ticks(rate)))
                        .toList(),
                root.at("expect").items().stream()
                        .map(at -> Expectation.read(at, ticks, rate))
                        .toList(),
                measures,
                labels);
        for (Cursor at : root.at("expect").items()) {
            Expectation expected = scenario.expectations.get(Integer.parseInt(at.key()));
            if (ScenarioSchema.THAT.in(at).isPresent() && !lacksWorld) {
                checkExpression(ScenarioSchema.THAT.in(at), Type.BOOL, scope, known, labels);
            }
            if (expected.firstTick() < history.lastEdit()) {
                at.error(
                        say("This looks at the run before its last edit, when it has other files than today's."),
                        say("Set `after` to at least {0}.", Values.text(rate.seconds(history.lastEdit()))));
            }
        }
        if (file.source() != null && scenario.expectations.isEmpty() && measures.isEmpty()) {
            root.at("expect")
                    .warning(
                            say("This scenario expects nothing, so only an error in a tree can fail it."),
                            say("Add an expectation."));
        }
        return scenario;
    }

    /** The scenario's world, with a setup laid over it. */
    private static WorldPlan plan(SourceFile file, SourceProject project, Cursor setup, Problems problems) {
        return WorldPlan.read(
                project.find(WorldSchema.KIND, ScenarioSchema.WORLD.text(file.json()))
                        .flatMap(world -> world.open(problems))
                        .map(setup::over)
                        .orElse(setup),
                project);
    }

    private static List<ScenarioMeasure> readMeasures(Cursor root, BiFunction<Cursor, Type, Optional<Type>> check) {
        List<ScenarioMeasure> measures = new ArrayList<>();
        for (Cursor at : ScenarioSchema.MEASURE.in(root).items()) {
            ScenarioMeasure measure = ScenarioMeasure.read(at, check);
            if (measures.stream().anyMatch(earlier -> earlier.name().equals(measure.name()))) {
                at.at("name")
                        .error(
                                say("The name `{0}` is taken.", measure.name()),
                                say("Give each measure a name of its own."));
            }
            measures.add(measure);
        }
        return List.copyOf(measures);
    }

    /** Gives its type, unless it has a mistake. A misspelt name would match nothing, and so let "never" pass. Only this scenario's own labels count. */
    private static Optional<Type> checkExpression(
            Cursor at, Type type, Scope scope, Supplier<NameLookup> names, Set<String> labels) {
        try {
            Op op = ExpressionCompiler.compile(at.text().replaceFirst("^=", " "), type, scope, "");
            for (NameUse use : NameUse.in(op)) {
                NameLookup known = names.get();
                List<NameKind> others = use.kinds().stream()
                        .filter(kind -> kind != NameKind.LABEL)
                        .toList();
                boolean isLabel = use.kinds().contains(NameKind.LABEL) && labels.contains(use.name());
                if (!isLabel && !known.has(use.name(), others)) {
                    at.error(use.problem(), use.hint(kind -> kind == NameKind.LABEL ? labels : known.names(kind)));
                }
            }
            return Optional.of(op.type());
        } catch (ExpressionException mistake) {
            mistake.reportAt(at);
            return Optional.empty();
        }
    }

    /** The names that its conditions can use, for checking and completing them. */
    public static Scope scope(SourceFile file, SourceProject project) {
        return builder(file, labelsOf(file, project), project.library()).scope();
    }

    /** The labels that a scenario's creatures have. */
    public static Set<String> labelsOf(SourceFile file, SourceProject project) {
        Json.Obj setup = file.json().object(ScenarioSchema.SETUP.name());
        Json.Obj cast = setup.get("creatures") != null
                ? setup
                : project.find(WorldSchema.KIND, ScenarioSchema.WORLD.text(file.json()))
                        .map(SourceFile::json)
                        .orElse(setup);
        return Stream.concat(cast.objects("creatures").stream(), file.json().objects("inputs").stream())
                .map(each -> each.text("label"))
                .filter(label -> !label.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** A program with a key for each label that is a name. */
    static ProgramBuilder builder(SourceFile file, Set<String> labels, Library ofProject) {
        Problems ignored = new Problems();
        Library library = new Library(vocabulary(ofProject), ofProject.shelves());
        ProgramBuilder builder = new ProgramBuilder(
                Source.of(file.path(), Json.Obj.EMPTY, KeyOrder.SORTED).root(ignored),
                library,
                ExpressionObserver.NONE,
                ignored);
        labels.stream().filter(Lexer::isName).forEach(label -> builder.variable(label, Type.ENTITY, Entity.NONE));
        return builder;
    }

    /** Links its conditions, which are compiled against the world's {@code library}. {@code served} are what their functions read beside the world. */
    static ProgramLinker linker(Library library, World world, Object... served) {
        Vocabulary vocabulary = vocabulary(library);
        Linker code = world.life().serve(world.game().linker(vocabulary));
        for (Object service : served) {
            code = code.serving(service);
        }
        return new ProgramLinker(code, vocabulary.code(world.tickRate().perSecond()));
    }

    private static Vocabulary vocabulary(Library library) {
        return library.vocabulary().withFunctions(ScenarioFunctions.ALL);
    }
}
