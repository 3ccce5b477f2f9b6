package dev.deadwood.app.model;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.model.asset.AssetFolder;
import dev.deadwood.tools.model.asset.AssetKind;
import dev.deadwood.tools.model.asset.AssetLoader;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.edit.PictureEdits;
import dev.deadwood.tools.run.sound.SoundPlayer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The project's own pictures and sounds, which follow edits and changes on disk a moment later. */
public final class AssetsModel {
    public final ObjectProperty<ProjectAssets> current = new SimpleObjectProperty<>(ProjectAssets.NONE);

    public final SoundModel sounds;

    private final ProjectModel model;
    private final AssetLoader loader;
    private final LatestOnlyExecutor loading;

    AssetsModel(ProjectModel model) {
        this.model = model;
        sounds = new SoundModel(model.preview, current, new SoundPlayer());
        loader = new AssetLoader(model.workingCopy().folder());
        loading = new LatestOnlyExecutor(model.threads, model.threads.checker());
        // A save counts too, since it moves pictures on disk.
        model.revision.subscribe(any -> reload());
    }

    /** The paths of the project's files of one kind, sorted. One that has been moved has its new path, saved or not. */
    public List<String> files(AssetKind kind) {
        Map<String, String> moves = model.workingCopy().tree().folders().unsavedMoves();
        return AssetFolder.list(model.workingCopy().folder(), kind).stream()
                .map(path -> moves.getOrDefault(path, path))
                .sorted()
                .toList();
    }

    /** Makes the file at {@code path} use a picture, as one undoable edit. If that is refused, the reason is shown and the result is false. */
    public boolean usePicture(String path, Path picture) {
        return model.editTree(
                say("Use a picture"),
                tree -> tree.editWithDiskPaths(
                        project -> PictureEdits.use(project, model.workingCopy().folder(), path, picture)));
    }

    /** Reads the files that have changed. */
    public void reload() {
        if (model.workingCopy().isReadOnly()) {
            // A game sends no pictures or sounds.
            return;
        }
        SourceProject project = model.project.get();
        Map<String, String> diskPaths = model.workingCopy().tree().folders().otherFiles();
        loading.run(() -> {
            ProjectAssets loaded = loader.load(project, diskPaths);
            model.threads.ui().execute(() -> {
                if (!loaded.equals(current.get())) {
                    current.set(loaded);
                }
            });
        });
    }
}
