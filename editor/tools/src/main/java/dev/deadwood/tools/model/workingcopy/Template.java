package dev.deadwood.tools.model.workingcopy;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.world.plan.WorldSchema;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What a new project can start from. */
public enum Template {
    EMPTY(say("Empty"), say("An open field with a player in it, ready for your first creature.")),
    PATROL(say("Patrol"), say("Two monsters that share a state machine: idle, patrol, eat and rampage.")),
    HORDE(say("Horde"), say("Waves of creatures that explode, split, fly and summon, against a defended point.")),
    VILLAGE(say("Village"), say("A complete zombie, and the village that it attacks at dusk.")),
    KEEP(say("The Keep"), say("A game to play: sneak past guards and archers, and fight a boss with three phases."));

    @SuppressWarnings("ImmutableEnumChecker")
    private final Message title;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Message description;

    Template(Message title, Message description) {
        this.title = title;
        this.description = description;
    }

    public Message title() {
        return title;
    }

    public Message description() {
        return description;
    }

    /** Writes the project into a folder that is new or empty, or throws an {@link EditRefusedException}. */
    public void create(Path folder) {
        try {
            if (Files.exists(folder)) {
                try (Stream<Path> present = Files.list(folder)) {
                    if (present.findAny().isPresent()) {
                        throw new EditRefusedException(say("{0} is not empty. Choose another name.", folder));
                    }
                }
            }
            for (SourceFile file : files()) {
                AtomicFile.write(ProjectFolder.resolve(folder, file.path()), file.canonicalBytes());
            }
        } catch (IOException failure) {
            throw new EditRefusedException(say("{0} was not saved: {1}.", folder, AtomicFile.reason(failure)));
        }
    }

    List<SourceFile> files() throws IOException {
        if (this == EMPTY) {
            return emptyProject();
        }
        try {
            URI settings = requireNonNull(Template.class.getResource(
                            "templates/" + name().toLowerCase(Locale.ROOT) + "/deadwood.json"))
                    .toURI();
            try (FileSystem jar =
                    settings.getScheme().equals("jar") ? FileSystems.newFileSystem(settings, Map.of()) : null) {
                Path file = jar == null ? Path.of(settings) : jar.provider().getPath(settings);
                return ProjectFolder.read(requireNonNull(file.getParent()), ProjectCheck.KINDS);
            }
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The player stands in a corner, so that the first creatures meet each other before they meet it. */
    private static List<SourceFile> emptyProject() {
        return List.of(
                SourceFile.of(FileFormat.SETTINGS.suffix(), FileFormat.SETTINGS, Json.Obj.EMPTY),
                file("field", WorldSchema.KIND, """
                        {"creatures": [{"creature": "player", "at": [3.5, 20.5]}]}
                        """),
                file("player", FileFormat.CREATURE, """
                        {
                          "note": "Click the world, then walk with WASD and attack with Space.",
                          "tags": ["player"],
                          "attributes": {"maxHealth": 40},
                          "senses": {"footsteps": 6},
                          "look": {"figure": "person", "skin": "#e0ac82", "clothes": "#18a7b5"},
                          "steering": {"speed": 4.3, "damage": 5, "reach": 2.5}
                        }
                        """));
    }

    private static SourceFile file(String name, FileFormat kind, String json) {
        return SourceFile.read(name + kind.suffix(), kind, json.getBytes(StandardCharsets.UTF_8));
    }
}
