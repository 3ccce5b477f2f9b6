package dev.deadwood.app;

import dev.deadwood.app.model.Settings;
import dev.deadwood.app.model.SettingsFolder;
import dev.deadwood.app.model.Threads;
import dev.deadwood.app.shell.EditorWindow;
import java.nio.file.Path;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Opens the window. Its one parameter, if it has one, is the project's folder or a recording. */
public final class EditorApplication extends Application {
    @Override
    public void start(Stage stage) {
        Settings settings = new Settings(SettingsFolder.ofThisUser());
        EditorWindow window = new EditorWindow(
                stage,
                settings,
                Threads.standard(),
                file -> getHostServices().showDocument(file.toUri().toString()));
        window.offerTour();
        stage.show();
        Platform.runLater(() -> window.openProject.start(
                getParameters().getRaw().stream().findFirst().map(Path::of)));
    }
}
