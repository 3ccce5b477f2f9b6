package dev.deadwood.tools.analysis.check;

import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.world.game.GameCode;
import dev.deadwood.world.game.PluginJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a project's plugin as its jar is built again. It runs the code of the one build that is trusted, and of no other. Use it from one thread. */
public final class PluginLoader {
    private final Path folder;
    private List<Object> jarVersion = List.of();
    private List<Object> checkedAgainst = List.of();
    private @Nullable SourceFile copy;
    private Result found = Result.NOTHING;
    private Result result = Result.NOTHING;

    /** One build of a jar: its path as the project names it, and its {@linkplain PluginJar#digest digest}. */
    public record Build(String name, String digest) {}

    /**
     * What came of looking at the plugin.
     *
     * @param build null if there is no jar that can be read
     * @param jar the file to add to the project; null unless the build is trusted and can be used
     * @param nodes the node types that it has code for
     */
    public record Result(@Nullable Build build, @Nullable SourceFile jar, Set<String> nodes, List<Problem> problems) {
        static final Result NOTHING = new Result(null, null, Set.of(), List.of());
    }

    public PluginLoader(Path folder) {
        this.folder = folder;
    }

    /** Looks at the jar that a project names, and tries it if it is the trusted build. While nothing changes, that costs next to nothing. */
    public Result load(SourceProject project, @Nullable Build trusted) {
        List<Object> version = versionOf(PluginJar.namedIn(project));
        if (!version.equals(jarVersion)) {
            jarVersion = version;
            found = look(project);
        }
        if (trusted == null || !trusted.equals(found.build())) {
            dropCopy();
            return found;
        }
        ProjectNames names = project.library().vocabulary().projectNames();
        List<Object> against = List.of(trusted, project.files(FileFormat.NODES), names.attributes(), names.variables());
        if (!against.equals(checkedAgainst)) {
            result = tryOut(project, trusted);
            checkedAgainst = against;
        }
        return result;
    }

    private Result look(SourceProject project) {
        try {
            return new Result(
                    new Build(PluginJar.namedIn(project), PluginJar.digest(project, folder)),
                    null,
                    Set.of(),
                    List.of());
        } catch (ProblemException unreadable) {
            return new Result(null, null, Set.of(), unreadable.problems());
        }
    }

    private Result tryOut(SourceProject project, Build trusted) {
        try {
            if (copy == null || !buildOf(copy).equals(trusted)) {
                dropCopy();
                copy = PluginJar.trust(project, folder);
            }
            if (!buildOf(copy).equals(trusted)) {
                // The jar has been replaced since it was looked at, perhaps by one of the same size and time.
                found = new Result(buildOf(copy), null, Set.of(), List.of());
                return found;
            }
            GameCode.Trial trial = GameCode.tryPlugin(project.with(copy));
            return new Result(trusted, copy, trial.nodes(), trial.warnings());
        } catch (ProblemException unusable) {
            return new Result(trusted, null, Set.of(), unusable.problems());
        }
    }

    private void dropCopy() {
        if (copy != null) {
            PluginJar.discard(copy);
        }
        copy = null;
        checkedAgainst = List.of();
    }

    private static Build buildOf(SourceFile copy) {
        return new Build(copy.path(), PluginJar.digestOf(copy));
    }

    private List<Object> versionOf(String name) {
        try {
            BasicFileAttributes jar = Files.readAttributes(PluginJar.locate(folder, name), BasicFileAttributes.class);
            return List.of(name, jar.lastModifiedTime(), jar.size());
        } catch (IOException missing) {
            return List.of(name);
        }
    }
}
