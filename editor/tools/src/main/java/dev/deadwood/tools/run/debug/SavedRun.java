package dev.deadwood.tools.run.debug;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.scenario.ProjectHistory;
import dev.deadwood.tools.run.scenario.ProjectVersion;
import dev.deadwood.tools.run.scenario.Replays;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Turns a recording into a scenario that gives the same run. The edits made along the way become inputs. */
final class SavedRun {
    private final RunSetup latest;
    private final List<Input> inputs = new ArrayList<>();
    private ProjectVersion current;

    private SavedRun(RunSetup latest, ProjectVersion first) {
        this.latest = latest;
        current = first;
    }

    /** The run up to the tick that is shown. {@code latest} has the files as they are today. */
    static Json.Obj of(Recording run, RunSetup latest) {
        RunSetup runSetup = run.firstSetup;
        SavedRun saved = new SavedRun(latest, runSetup.history().first());
        for (Map.Entry<Integer, List<Checkpoints.Change>> changes :
                run.checkpoints.changesUpTo(run.tick()).entrySet()) {
            int tick = changes.getKey();
            for (Checkpoints.Change change : changes.getValue()) {
                if (change instanceof Checkpoints.Change.Edit edit) {
                    runSetup = edit.runSetup();
                    saved.moveTo(runSetup.history().at(tick), tick);
                } else if (change instanceof Checkpoints.Change.AppliedInput applied
                        && applied.input().isEdit()) {
                    saved.moveTo(runSetup.history().after(applied.input()), tick);
                } else if (change instanceof Checkpoints.Change.AppliedInput applied) {
                    saved.inputs.add(applied.input());
                }
            }
        }
        int seen = saved.inputs.size();
        /* The tick that is shown may be from before the latest edit. */
        saved.moveTo(latest.history().at(Integer.MAX_VALUE), run.tick());
        return Replays.of(
                latest.project(),
                latest.project().file(latest.path()).orElseThrow(),
                run.seed,
                run.tick(),
                saved.inputs,
                seen,
                run.world.snapshot().hash());
    }

    private void moveTo(ProjectVersion next, int tick) {
        List<String> changed = latest.changedPaths(current.project(), next.project()).stream()
                .filter(path ->
                        FileFormat.find(path, List.of(ScenarioSchema.KIND)).isEmpty())
                .toList();
        if (!changed.isEmpty() || !current.setup().equals(next.setup())) {
            inputs.add(ProjectHistory.edit(current, next, changed, tick));
        }
        current = next;
    }
}
