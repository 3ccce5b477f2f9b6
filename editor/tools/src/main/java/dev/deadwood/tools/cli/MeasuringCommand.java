package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.run.sweep.Sweep;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** What the commands that run measures share: a project, its plugin, a number of seeds, and their ways of failing. */
abstract class MeasuringCommand extends BaseCommand {
    @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
    private Path path = Path.of("");

    @Mixin
    private PluginOptions plugin = new PluginOptions();

    @Override
    public final Integer call() {
        ProjectPath target = ProjectPath.whole(projectFolder(path));
        SourceProject project = plugin.applyTo(target, this);
        try {
            return measure(target, project);
        } catch (EditRefusedException refused) {
            throw wrongCall(refused.reason().toString());
        } catch (ProblemException broken) {
            return print(target.located(broken.problems()), err());
        }
    }

    /** {@code project} is the target's, with its plugin. Returns the exit status. */
    abstract int measure(ProjectPath target, SourceProject project);

    final Sweep.Varied varied(String option) {
        int equals = option.lastIndexOf('=');
        if (equals <= 0) {
            throw wrongCall("--vary needs WHAT=VALUES, as in zombie.attackDamage=2..6, not " + option);
        }
        return new Sweep.Varied(option.substring(0, equals), option.substring(equals + 1));
    }

    static OptionalLong given(@Nullable Long seeds) {
        return seeds == null ? OptionalLong.empty() : OptionalLong.of(seeds);
    }
}
