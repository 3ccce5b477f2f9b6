package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.reference.FileDependencies;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.tools.run.sweep.Comparison;
import dev.deadwood.tools.run.sweep.FoundValue;
import dev.deadwood.tools.run.sweep.PlaceCounts;
import dev.deadwood.tools.run.sweep.Setting;
import dev.deadwood.tools.run.sweep.Sweep;
import dev.deadwood.tools.run.sweep.SweepResults;
import dev.deadwood.tools.run.sweep.SweepRunner;
import dev.deadwood.tools.run.sweep.Tunable;
import dev.deadwood.tools.run.sweep.ValueRange;
import dev.deadwood.tools.run.sweep.ValueSearch;
import dev.deadwood.tools.vcs.GitRevision;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** What the Balance workspace asks and has found: a sweep, a search for a value, and a comparison. None of it is saved in the project. */
public final class BalanceModel {
    /** The fewest seeds that a sweep starts with, since charts of fewer are mostly luck. */
    private static final int USUAL_SEEDS = 200;

    public final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.SWEEP);

    /** Rises whenever something elsewhere asks for the workspace. */
    public final IntegerProperty requests = new SimpleIntegerProperty();

    /** The names of a scenario that has measures, and of one of those; empty if there is none. */
    public final StringProperty scenario = new SimpleStringProperty("");

    public final StringProperty measure = new SimpleStringProperty("");

    /** As typed. Left empty, it is the usual number. */
    public final StringProperty seeds = new SimpleStringProperty("");

    public final Varied first = new Varied();
    public final Varied second = new Varied();
    public final Varied searched = new Varied();
    public final StringProperty target = new SimpleStringProperty("");

    /** A git revision, or empty for the saved files. */
    public final StringProperty revision = new SimpleStringProperty("");

    public final Job<SweepResults> sweeping;
    public final Job<FoundValue> searching;
    public final Job<Comparison> comparing;
    public final Job<PlaceCounts> mapping;

    /** The latest sweep's, from when it starts. They fill in while it runs, and stay if it is stopped. */
    public final ObjectProperty<Optional<SweepResults>> results = new SimpleObjectProperty<>(Optional.empty());

    /** The combination whose spread and places are shown. */
    public final IntegerProperty selected = new SimpleIntegerProperty();

    private final ProjectModel model;

    /** The files that the latest work of each page ran. */
    private final Map<Page, SourceProject> ran = new EnumMap<>(Page.class);

    /** The workspace's tabs. */
    public enum Page {
        SWEEP,
        FIND,
        CHANGES,
        CREATURES,
        ITEMS
    }

    /** A number's name and its values, as they are typed. */
    public static final class Varied {
        public final StringProperty what = new SimpleStringProperty("");
        public final StringProperty values = new SimpleStringProperty("");

        private Sweep.Varied asked() {
            return new Sweep.Varied(what.get(), values.get());
        }
    }

    BalanceModel(ProjectModel model) {
        this.model = model;
        sweeping = new Job<>(model.threads);
        searching = new Job<>(model.threads);
        comparing = new Job<>(model.threads);
        mapping = new Job<>(model.threads);
        model.project.subscribe(any -> keepChoicesValid());
        scenario.subscribe((old, now) -> keepChoicesValid());
        sweeping.result.subscribe((old, now) -> now.ifPresent(any -> map()));
    }

    public List<String> scenarios() {
        return Comparison.measured(model.project.get()).stream()
                .map(SourceFile::name)
                .toList();
    }

    public List<String> measures() {
        return scenarioFile().stream()
                .flatMap(file -> file.json().objects(ScenarioSchema.MEASURE.name()).stream())
                .map(each -> each.text("name"))
                .toList();
    }

    /** Whether the project has been edited since a page's results were made. */
    public boolean isStale(Page of) {
        return ran.containsKey(of) && ran.get(of) != model.plugin.project.get();
    }

    /** Has {@code varied} be this number, with values around the one that it has, and brings its page to the front. */
    public void offer(Varied varied, Tunable what, @Nullable Json current) {
        choose(varied, what.name(), current instanceof Json.Num number ? number.value() : BigDecimal.ZERO);
        if (varied != second) {
            chooseScenarioThatUses(what.path());
        }
        page.set(varied == searched ? Page.FIND : Page.SWEEP);
        requests.set(requests.get() + 1);
        if (varied == first) {
            second.what.set("");
            second.values.set("");
        }
        if (varied != searched && scenarioFile().isPresent()) {
            sweep();
        }
    }

    /** Offers the constants and attributes. Any other name can be typed. */
    public void pick(Varied varied, Dialogs dialogs) {
        Function<String, Choice> choice =
                name -> Choice.plain(name, "", null, () -> choose(varied, name, valueOf(name)));
        dialogs.pick(
                tr("Choose what to vary. For any other number, right-click it in its form"),
                Tunable.usualNames(model.project.get()).stream().map(choice).toList(),
                typed -> Optional.of(choice.apply(typed)));
    }

    public void sweep() {
        SourceProject project = begin(Page.SWEEP);
        SourceFile file = scenarioFile().orElseThrow();
        List<Sweep.Varied> asked = Stream.of(first, second)
                .map(Varied::asked)
                .filter(each -> !each.what().isBlank())
                .toList();
        mapping.stop();
        mapping.result.set(Optional.empty());
        sweeping.stop();
        results.set(Optional.empty());
        try {
            long count = typedSeeds().orElse(Math.max(USUAL_SEEDS, (long) ScenarioSchema.SEEDS.number(file.json())));
            SweepResults filling = new SweepResults(Sweep.of(project, file, asked, OptionalLong.of(count)));
            int combinations = filling.sweep.combinations();
            selected.set(combinations / 2);
            results.set(Optional.of(filling));
            sweeping.start(goOn -> SweepRunner.run(
                            filling, 0, combinations, Runtime.getRuntime().availableProcessors(), goOn)
                    ? Optional.of(filling)
                    : Optional.empty());
        } catch (EditRefusedException refused) {
            sweeping.refusal.set(Optional.of(refused.reason()));
        } catch (ProblemException broken) {
            sweeping.refusal.set(Optional.of(broken.problems().get(0).message()));
        }
    }

    /** Shows a combination's spread and places, and plays one of its runs in the preview. */
    public void watch(int combination, int seed) {
        Sweep sweep = results.get().orElseThrow().sweep;
        if (selected.get() != combination || (mapping.result.get().isEmpty() && !mapping.isRunning())) {
            selected.set(combination);
            map();
        }
        model.preview.playVariation(sweep.scenario(), seed, sweep.settings(combination));
    }

    public void search() {
        SourceProject project = begin(Page.FIND);
        SourceFile file = scenarioFile().orElseThrow();
        Sweep.Varied asked = searched.asked();
        String typed = seeds.get();
        String measured = measure.get();
        String wanted = target.get();
        searching.start(goOn -> ValueSearch.of(project, file, asked, seedsIn(typed), measured, wanted)
                .run(goOn));
    }

    /** Writes the value that has been found, as one undo step. */
    public void applyAnswer() {
        searching.result.get().flatMap(FoundValue::setting).ifPresent(setting -> {
            if (model.edit(
                    say("Change {0}", setting.what().name()), project -> Setting.applyAll(List.of(setting), project))) {
                begin(Page.FIND);
                model.tell(say("Now {0}.", setting));
            }
        });
    }

    public void compare() {
        SourceProject project = begin(Page.CHANGES);
        Path folder = model.workingCopy().folder();
        String wanted = revision.get().strip();
        String typed = seeds.get();
        comparing.start(goOn -> {
            SourceProject before =
                    wanted.isEmpty() ? ProjectCheck.load(folder) : GitRevision.read(folder, wanted, ProjectCheck.KINDS);
            return Comparison.of(before, project, Comparison.measured(project), seedsIn(typed), goOn);
        });
    }

    void stop() {
        Stream.of(sweeping, searching, comparing, mapping).forEach(Job::stop);
    }

    private void map() {
        int combination = selected.get();
        results.get().ifPresent(shown -> mapping.start(goOn -> PlaceCounts.of(shown.sweep, combination, goOn)));
    }

    private SourceProject begin(Page of) {
        ran.put(of, model.plugin.project.get());
        return model.plugin.project.get();
    }

    private void choose(Varied varied, String name, BigDecimal value) {
        ValueRange range = ValueRange.around(value);
        varied.what.set(name);
        varied.values.set(
                (varied == searched ? new ValueRange(range.from(), range.to(), Optional.empty()) : range).toString());
    }

    private BigDecimal valueOf(String name) {
        try {
            return scenarioFile()
                    .flatMap(file ->
                            Tunable.named(name, model.project.get(), file).value(model.project.get()))
                    .orElse(BigDecimal.ZERO);
        } catch (EditRefusedException unknown) {
            model.refuse(unknown.reason());
            return BigDecimal.ZERO;
        }
    }

    /** The one that is chosen stays if it uses the file, or if none does. */
    private void chooseScenarioThatUses(String path) {
        SourceProject project = model.project.get();
        Optional<Symbol> symbol = project.file(path).flatMap(Symbol::of);
        Stream.concat(scenarioFile().stream(), Comparison.measured(project).stream())
                .filter(file -> file.path().equals(path)
                        || symbol.filter(FileDependencies.of(project, file.path())::contains)
                                .isPresent())
                .findFirst()
                .ifPresent(file -> scenario.set(file.name()));
    }

    private Optional<SourceFile> scenarioFile() {
        return model.project.get().find(ScenarioSchema.KIND, scenario.get());
    }

    private OptionalLong typedSeeds() {
        return seedsIn(seeds.get());
    }

    private static OptionalLong seedsIn(String typed) {
        if (typed.isBlank()) {
            return OptionalLong.empty();
        }
        if (!typed.strip().matches("\\d{1,18}")) {
            throw new EditRefusedException(say("The number of seeds must be a whole number."));
        }
        return OptionalLong.of(Long.parseLong(typed.strip()));
    }

    private void keepChoicesValid() {
        keepAmong(scenario, scenarios());
        keepAmong(measure, measures());
    }

    private static void keepAmong(StringProperty choice, List<String> all) {
        if (!all.contains(choice.get())) {
            choice.set(all.isEmpty() ? "" : all.get(0));
        }
    }
}
