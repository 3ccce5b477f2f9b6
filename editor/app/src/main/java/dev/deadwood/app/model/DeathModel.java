package dev.deadwood.app.model;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.DeathSchema;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.analysis.check.RunnableProject;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.run.death.CloseUp;
import dev.deadwood.tools.run.death.DeathTrack;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The close-up and the timeline of the death config in front. The death is recorded again in the background after each edit. */
public final class DeathModel {
    public final BooleanProperty suicide = new SimpleBooleanProperty();

    /** Who dies; empty for the first creature that uses the config. */
    public final StringProperty creature = new SimpleStringProperty("");

    /** The latest recording that could be made. */
    public final ObjectProperty<Optional<CloseUp>> closeUp = new SimpleObjectProperty<>(Optional.empty());

    /** Why the latest edit could not be recorded; empty if it could. */
    public final ObjectProperty<List<Problem>> errors = new SimpleObjectProperty<>(List.of());

    private final ProjectModel model;

    private final LatestOnlyExecutor recorder;
    private double frame;
    private boolean held;

    DeathModel(ProjectModel model) {
        this.model = model;
        recorder = new LatestOnlyExecutor(model.threads, model.threads.analysis());
        model.active.addListener((property, old, now) -> {
            closeUp.set(Optional.empty());
            frame = 0;
        });
        Stream.<ObservableValue<?>>of(model.plugin.project, model.active, suicide, creature)
                .forEach(input -> input.addListener((property, old, now) -> record()));
    }

    public static boolean isDeath(SourceFile file) {
        return file.source() != null && file.kind().equals(FileFormat.DEATH);
    }

    /** The creatures that die by it. */
    public List<String> users() {
        return file().map(file -> CloseUp.usersOf(model.project.get(), file.name()))
                .orElse(List.of());
    }

    private Optional<SourceFile> file() {
        return model.activeFile().filter(DeathModel::isDeath);
    }

    /** Who dies in the close-up; empty for a dummy. */
    public String victim() {
        return users().contains(creature.get())
                ? creature.get()
                : users().stream().findFirst().orElse("");
    }

    /** The tracks, as they would be with the file changed by {@code draft}. */
    public List<DeathTrack> tracks(UnaryOperator<Json.Obj> draft) {
        SourceProject project = model.project.get();
        return file().map(file -> DeathTrack.of(
                        SourceFile.of(file.path(), file.kind(), draft.apply(file.json())),
                        project.library(),
                        closeUp.get().map(CloseUp::clip).orElse(1.0),
                        suicide.get()))
                .orElse(List.of());
    }

    public void move(DeathTrack.Handle handle, double seconds) {
        model.edit(
                say("Change {0}", say(NodeTitle.words(handle.at().last()))),
                project -> Documents.change(project, model.active.get(), json -> handle.moveTo(json, seconds)));
    }

    /** Lets the loop play on. */
    public void advance(double seconds) {
        if (held) {
            return;
        }
        closeUp.get()
                .ifPresent(recorded ->
                        frame = (frame + seconds * recorded.tickRate().perSecond())
                                % recorded.frames().size());
    }

    /** Holds the loop at a time after the death, until it is released. */
    public void holdAt(double seconds) {
        held = true;
        closeUp.get().ifPresent(recorded -> frame = recorded.frameAt(seconds));
    }

    public void release() {
        held = false;
    }

    public int frame() {
        return closeUp.get()
                .map(recorded -> Math.min((int) frame, recorded.frames().size() - 1))
                .orElse(0);
    }

    private void record() {
        SourceProject project = model.plugin.project.get();
        String path = model.active.get();
        if (file().isEmpty()) {
            return;
        }
        String victim = victim();
        boolean bySuicide = suicide.get();
        recorder.run(() -> {
            try {
                CloseUp recorded = RunnableProject.compute(
                        project,
                        path,
                        project.find(FileFormat.CREATURE, victim).stream().toList(),
                        usable -> CloseUp.record(usable, FileFormat.DEATH.nameOf(path), victim, bySuicide));
                model.threads.ui().execute(() -> {
                    closeUp.set(model.active.get().equals(path) ? Optional.of(recorded) : Optional.empty());
                    errors.set(List.of());
                });
            } catch (ProblemException refused) {
                model.threads.ui().execute(() -> errors.set(refused.problems()));
            }
        });
    }

    /** Whether the death that is shown is a suicide whose body is removed at once. */
    public boolean isInstant() {
        return suicide.get()
                && model.activeFile()
                        .filter(file -> DeathSchema.INSTANT_REMOVAL.flag(file.json()))
                        .isPresent();
    }
}
