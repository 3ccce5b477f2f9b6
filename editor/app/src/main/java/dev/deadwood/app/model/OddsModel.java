package dev.deadwood.app.model;

import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.analysis.check.RunnableProject;
import dev.deadwood.tools.analysis.odds.OddsReport;
import dev.deadwood.tools.analysis.odds.OddsRequest;
import dev.deadwood.tools.analysis.odds.Roller;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The odds of the spawn rule or loot table in front, computed again in the background whenever anything changes. */
public final class OddsModel {
    /** How many are rolled: first a few, so that something shows at once, and then enough for a tenth of a percent. */
    private static final List<Integer> COUNTS = List.of(500, 10_000);

    /** The difficulty to roll under; empty for the world's own. */
    public final StringProperty difficulty = new SimpleStringProperty("");

    /** Settings, constants and formulas that are set for these rolls only. */
    public final ObjectProperty<Map<String, Json>> overrides = new SimpleObjectProperty<>(Map.of());

    /** Who kills them: a creature, nobody if empty text, or the project's first player if absent. */
    public final ObjectProperty<Optional<String>> killer = new SimpleObjectProperty<>(Optional.empty());

    public final IntegerProperty looting = new SimpleIntegerProperty();
    public final ObjectProperty<Optional<Result>> result = new SimpleObjectProperty<>(Optional.empty());

    private final ProjectModel model;
    private final Threads threads;
    private final LatestOnlyExecutor roller;
    private final AtomicInteger version = new AtomicInteger();

    /** The odds from {@code count} rolls, or the errors that kept them from being made. */
    public record Result(OddsRequest request, int count, OddsReport report, List<Problem> errors) {}

    OddsModel(ProjectModel model, Threads threads) {
        this.model = model;
        this.threads = threads;
        roller = new LatestOnlyExecutor(threads, threads.analysis());
        model.active.addListener((property, old, now) -> result.set(Optional.empty()));
        Stream.<ObservableValue<?>>of(
                        model.plugin.project, model.active, model.preview.world, difficulty, overrides, killer, looting)
                .forEach(input -> input.addListener((property, old, now) -> roll()));
    }

    public static boolean hasOdds(SourceFile file) {
        return file.source() != null
                && (file.kind().equals(FileFormat.SPAWN) || file.kind().equals(FileFormat.LOOT));
    }

    private void roll() {
        int mine = version.incrementAndGet();
        SourceProject project = model.plugin.project.get();
        model.activeFile()
                .filter(OddsModel::hasOdds)
                .map(file -> request(project, file))
                .ifPresent(request -> roller.run(() -> COUNTS.forEach(count -> {
                    Result made = attempt(project, request, count, () -> version.get() != mine);
                    threads.ui().execute(() -> {
                        if (version.get() == mine) {
                            result.set(Optional.of(made));
                        }
                    });
                })));
    }

    private OddsRequest request(SourceProject project, SourceFile file) {
        OddsRequest request = OddsRequest.of(project, file, project.file(model.preview.world.get()));
        for (Map.Entry<String, Json> each : overrides.get().entrySet()) {
            request = request.setting(each.getKey(), each.getValue());
        }
        request = difficulty.get().isEmpty()
                ? request
                : request.setting(WorldSchema.DIFFICULTY.name(), Json.of(difficulty.get()));
        return request.with(
                "",
                killer.get()
                        .filter(name -> name.isEmpty() || project.creature(name).isPresent())
                        .orElse(request.killer()),
                looting.get(),
                0);
    }

    private static Result attempt(SourceProject project, OddsRequest request, int count, BooleanSupplier abandoned) {
        try {
            return new Result(
                    request,
                    count,
                    RunnableProject.compute(
                            project,
                            request.file().path(),
                            participants(project, request),
                            usable -> OddsReport.of(usable, request, count, abandoned)),
                    List.of());
        } catch (ProblemException refused) {
            return new Result(request, 0, new OddsReport(List.of(), List.of()), refused.problems());
        }
    }

    /** The killer and, for loot, the victim with the rules that equip it. Without one of these, the odds would be others. */
    private static List<SourceFile> participants(SourceProject project, OddsRequest request) {
        List<SourceFile> files = new ArrayList<>();
        project.find(FileFormat.CREATURE, request.killer()).ifPresent(files::add);
        if (request.file().kind().equals(FileFormat.LOOT)) {
            String victim = Roller.droppers(project, request.file().name()).stream()
                    .findFirst()
                    .orElse("");
            project.find(FileFormat.CREATURE, victim).ifPresent(files::add);
            project.files(FileFormat.SPAWN).stream()
                    .filter(rule -> !SpawnSchema.ON_SPAWN.text(rule.json()).isEmpty()
                            && SpawnSchema.creaturesOf(rule.json()).contains(victim))
                    .forEach(files::add);
        }
        return files;
    }
}
