package dev.deadwood.app.model;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.edit.NewFiles;
import dev.deadwood.tools.model.reference.Renames;
import dev.deadwood.tools.run.scenario.Coverage;
import dev.deadwood.tools.run.scenario.ScenarioResult;
import dev.deadwood.tools.run.scenario.ScenarioRun;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Runs the project's scenarios in the background. An edit ends a run, and makes its verdicts stale. */
public final class ScenariosModel {
    /** The latest verdict of each, by path. */
    public final ObjectProperty<Map<String, ScenarioResult>> results = new SimpleObjectProperty<>(Map.of());

    /** The paths of those whose verdicts are from before an edit. */
    public final ObjectProperty<Set<String>> stale = new SimpleObjectProperty<>(Set.of());

    /** The share of the current run that is done; negative if none is under way. */
    public final DoubleProperty progress = new SimpleDoubleProperty(-1);

    private final ProjectModel model;
    private final AtomicInteger version = new AtomicInteger();

    ScenariosModel(ProjectModel model) {
        this.model = model;
        model.plugin.project.addListener((property, old, now) -> {
            stop();
            stale.set(results.get().keySet());
        });
    }

    public List<SourceFile> all() {
        return model.project.get().files(ScenarioSchema.KIND);
    }

    /** What the verdicts so far have covered. */
    public Coverage coverage() {
        return Coverage.of(results.get().values());
    }

    public void run(List<SourceFile> files) {
        int mine = version.incrementAndGet();
        SourceProject project = model.plugin.project.get();
        progress.set(files.isEmpty() ? -1 : 0);
        for (int i = 0; i < files.size(); i++) {
            int index = i;
            /* One task each, so that odds and close-ups get their turn in between. */
            model.threads.analysis().execute(() -> {
                AtomicInteger percent = new AtomicInteger(-1);
                Optional.of(files.get(index))
                        .filter(file -> version.get() == mine)
                        .flatMap(file -> ScenarioRun.of(file, project, true, done -> {
                            if (percent.getAndSet((int) (done * 100)) != (int) (done * 100)) {
                                ifCurrent(mine, () -> progress.set((index + done) / files.size()));
                            }
                            return version.get() == mine;
                        }))
                        .ifPresent(result -> ifCurrent(mine, () -> take(result, index == files.size() - 1)));
            });
        }
    }

    public void stop() {
        version.incrementAndGet();
        progress.set(-1);
    }

    /** Shows a failure in the debugger, at its tick. */
    public void open(ScenarioResult result, ScenarioResult.Failure failure) {
        model.reveal(failure.place().file(), Pointer.parse(failure.place().pointer()));
        model.preview.openScenario(result.path(), failure.seed(), failure.seconds());
    }

    /** Adds the run so far as a scenario, and opens it. */
    public void saveRun(String name) {
        model.preview.tell(debugger -> {
            Json.Obj json = debugger.asScenario();

            model.threads.ui().execute(() -> {
                String path = NewFiles.pathFor(model.project.get(), ScenarioSchema.KIND, name);
                if (model.edit(say("Create {0}", name), project -> {
                    Renames.checkFileName(project, ScenarioSchema.KIND, name);
                    return project.with(SourceFile.of(path, ScenarioSchema.KIND, json));
                })) {
                    model.open(path);
                }
            });
        });
    }

    private void ifCurrent(int mine, Runnable change) {
        model.threads.ui().execute(() -> {
            if (version.get() == mine) {
                change.run();
            }
        });
    }

    private void take(ScenarioResult result, boolean last) {
        Map<String, ScenarioResult> all = new HashMap<>(results.get());
        all.put(result.path(), result);
        all.keySet().removeIf(path -> model.project.get().file(path).isEmpty());
        stale.set(stale.get().stream()
                .filter(path -> !path.equals(result.path()))
                .collect(Collectors.toUnmodifiableSet()));
        results.set(Map.copyOf(all));
        if (last) {
            progress.set(-1);
        }
    }
}
