package dev.deadwood.world.game;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipFile;

/**
 * The jar that a project names as its plugin. Nothing here runs its code. A world does so only if its project also has a file of the
 * kind {@link #KIND}, which only {@link #trust} makes: no file on disk is ever read as that kind.
 */
public final class PluginJar {
    /** The kind of the file that stands for a trusted jar. Its path is the jar's, and it holds the place and the digest of a copy. */
    public static final FileFormat KIND = new FileFormat("plugin", ".jar", Shape.group());

    private static final String COPY = "copy";
    private static final String DIGEST = "sha256";

    private PluginJar() {}

    /** The jar's path as the settings have it; empty if they name none, or the name has an error. */
    public static String namedIn(SourceProject project) {
        return setting(project, new Problems())
                .map(Cursor::text)
                .filter(PluginJar::isJarPath)
                .orElse("");
    }

    /** Reports a name that cannot be a jar's. The jar need not be there, since it may not have been built yet. */
    public static void checkName(SourceProject project, Problems problems) {
        setting(project, problems)
                .filter(at -> !at.text().isEmpty() && !isJarPath(at.text()))
                .ifPresent(at -> at.error(
                        say("`{0}` is not the path of a jar from the project's folder.", at.text()),
                        say("For example: {0}", "\"../game/build/preview.jar\"")));
    }

    /** Where the settings name the jar. */
    public static Place placeIn(SourceProject project) {
        return setting(project, new Problems()).map(Cursor::place).orElse(Place.of(FileFormat.SETTINGS.suffix()));
    }

    /** The jar of this name, for the project in a folder. */
    public static Path locate(Path folder, String name) {
        return ProjectFolder.resolve(folder.toAbsolutePath(), name).normalize();
    }

    /** What tells the jar's present build from any other. Throws a {@link ProblemException} if it cannot be read. */
    public static String digest(SourceProject project, Path folder) {
        Path jar = existing(project, folder);
        try {
            return copy(jar, OutputStream.nullOutputStream());
        } catch (IOException failure) {
            throw unreadable(project, failure);
        }
    }

    /**
     * The file to add to a project whose user has trusted its plugin. The jar is copied, so that what runs cannot change afterwards.
     *
     * @throws ProblemException if the jar cannot be read
     */
    public static SourceFile trust(SourceProject project, Path folder) {
        Path jar = existing(project, folder);
        try {
            Path copy = Files.createTempFile("deadwood-plugin-", KIND.suffix());
            copy.toFile().deleteOnExit();
            // Writing to the new file, rather than replacing it, keeps it private to this user.
            String digest = copy(jar, Files.newOutputStream(copy));
            return SourceFile.of(
                    namedIn(project),
                    KIND,
                    Json.Obj.EMPTY.with(COPY, copy.toString()).with(DIGEST, digest));
        } catch (IOException failure) {
            throw unreadable(project, failure);
        }
    }

    /** The {@link #digest} of the copy that {@link #trust} made. */
    public static String digestOf(SourceFile trusted) {
        return trusted.json().text(DIGEST);
    }

    /** Whether a problem is one of a plugin's code, and not of a project's file. */
    public static boolean isCauseOf(Problem problem) {
        return isJarPath(problem.place().file());
    }

    /** Deletes the copy of a jar that has been replaced. If the system refuses since it is in use, it goes when the program ends. */
    public static void discard(SourceFile trusted) {
        copyOf(trusted).toFile().delete();
    }

    /** The file that {@link #trust} made, if the project has been given it. */
    public static Optional<SourceFile> trustedIn(SourceProject project) {
        return project.files(KIND).stream().findFirst();
    }

    static Path copyOf(SourceFile trusted) {
        return Path.of(trusted.json().text(COPY));
    }

    private static Path existing(SourceProject project, Path folder) {
        Path jar = locate(folder, namedIn(project));
        if (!Files.isRegularFile(jar)) {
            throw refusal(
                    project,
                    say("The plugin's jar is not there: {0}.", jar.toString()),
                    say("Build it, or correct its path."));
        }
        return jar;
    }

    /** Writes a jar to a stream, which it closes, and gives the digest of what it wrote. */
    private static String copy(Path jar, OutputStream to) throws IOException {
        try (DigestOutputStream out = new DigestOutputStream(to, MessageDigest.getInstance("SHA-256"))) {
            // This refuses a jar that a build is still writing.
            new ZipFile(jar.toFile()).close();
            Files.copy(jar, out);
            return HexFormat.of().formatHex(out.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private static ProblemException unreadable(SourceProject project, IOException failure) {
        return refusal(
                project,
                say("`{0}` cannot be read as a jar: {1}.", namedIn(project), AtomicFile.reason(failure)),
                say("Build it again."));
    }

    private static Optional<Cursor> setting(SourceProject project, Problems problems) {
        return project.file(FileFormat.SETTINGS.suffix())
                .map(SourceFile::source)
                .map(source -> FileFormat.PLUGIN.in(source.root(problems)));
    }

    /** The same on every system: no drive, root or backslash. */
    private static boolean isJarPath(String name) {
        return name.matches("(?!/)[^\\p{Cntrl}\\\\:]+\\.(?i:jar)");
    }

    private static ProblemException refusal(SourceProject project, Message message, Message hint) {
        return new ProblemException(List.of(Problem.error(placeIn(project), message, hint)));
    }
}
