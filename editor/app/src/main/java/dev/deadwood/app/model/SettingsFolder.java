package dev.deadwood.app.model;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Finds the folder in which each system keeps a user's settings. */
public final class SettingsFolder {
    private SettingsFolder() {}

    public static Path ofThisUser() {
        return of(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static Path of(String system, Path home, Map<String, String> environment) {
        if (system.startsWith("Windows")) {
            return folderIn(environment, "APPDATA")
                    .orElse(home.resolve("AppData/Roaming"))
                    .resolve("Deadwood/Deadwood/config");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/dev.Deadwood.Deadwood");
        }
        return folderIn(environment, "XDG_CONFIG_HOME")
                .orElse(home.resolve(".config"))
                .resolve("deadwood");
    }

    /** A relative path would put recovery copies wherever the editor happens to be started, where the next start would miss them. */
    private static Optional<Path> folderIn(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable)).map(Path::of).filter(Path::isAbsolute);
    }
}
