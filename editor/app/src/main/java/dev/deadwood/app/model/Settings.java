package dev.deadwood.app.model;

import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.format.json.JsonWriter;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.ProblemException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** What the editor remembers between runs, in a folder of the user's. */
public final class Settings {
    private static final int MOST_RECENT = 8;

    public final BooleanProperty dark = new SimpleBooleanProperty();
    public final ObjectProperty<Locale> language = new SimpleObjectProperty<>();

    private final Path folder;
    private Json.Obj json = Json.Obj.EMPTY;

    public Settings(Path folder) {
        this.folder = folder;
        try {
            json = Source.read("settings", Files.readAllBytes(file())).json();
        } catch (IOException | ProblemException firstRun) {
            // The defaults will do.
        }
        dark.set(isOn("dark", true));
        String wanted = json.text("language").isEmpty() ? Locale.getDefault().getLanguage() : json.text("language");
        language.set(Texts.LANGUAGES.stream()
                .filter(known -> known.getLanguage().equals(wanted))
                .findFirst()
                .orElse(Locale.ENGLISH));
    }

    /** Where unsaved work is kept. */
    public Path recoveryFolder() {
        return folder.resolve("recovery");
    }

    /** Holds the secret that a game must know to link. */
    Path linkTokenFile() {
        return folder.resolve("link-token");
    }

    /** A folder that is never made, in which a game's files are said to lie. */
    Path gameFilesFolder() {
        return folder.resolve("game");
    }

    /** Where the manual is written, for a browser to show. */
    public Path manualFolder() {
        return folder.resolve("manual");
    }

    public List<Path> recent() {
        return json.texts("recent").stream()
                .map(Path::of)
                .filter(ProjectFolder::isProject)
                .toList();
    }

    public void addRecent(Path project) {
        json = json.with(
                "recent",
                Json.of(Stream.concat(Stream.of(project), recent().stream())
                        .distinct()
                        .limit(MOST_RECENT)
                        .map(path -> Json.of(path.toString()))
                        .toList()));
        save();
    }

    public double number(String name, double otherwise) {
        return json.number(name, otherwise);
    }

    public String text(String name) {
        return json.text(name);
    }

    public List<String> texts(String name) {
        return json.texts(name);
    }

    public Json.Obj object(String name) {
        return json.object(name);
    }

    public boolean isOn(String name, boolean otherwise) {
        return json.get(name) == null ? otherwise : json.flag(name);
    }

    public void put(String name, Json value) {
        json = json.with(name, value);
    }

    /** Forgets all whose names start so. */
    public void removeAll(String prefix) {
        for (String name : json.members().keySet()) {
            if (name.startsWith(prefix)) {
                json = json.without(name);
            }
        }
    }

    public void save() {
        put("dark", Json.of(dark.get()));
        put("language", Json.of(language.get().getLanguage()));
        try {
            AtomicFile.write(file(), JsonWriter.canonical(json, KeyOrder.SORTED).getBytes(StandardCharsets.UTF_8));
        } catch (IOException readOnlyHome) {
            // No work depends on the settings.
        }
    }

    private Path file() {
        return folder.resolve("settings.json");
    }
}
