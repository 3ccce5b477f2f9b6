package dev.deadwood.tools.cli;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.world.game.GameCode;
import dev.deadwood.world.game.PluginJar;
import dev.deadwood.world.game.StandIns;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --trust} and {@code --no-plugin}, one of which the commands that run worlds need if the project names a plugin. */
final class PluginOptions {
    @Option(names = "--trust", description = "Run the project's plugin. It is code, and can do all that you can.")
    private boolean trust;

    @Option(names = "--no-plugin", description = "Run stand-ins instead of the project's plugin.")
    private boolean noPlugin;

    /** The project to run. It prints the warnings that only a run can give, and throws a {@link ProblemException} if the plugin cannot be used. */
    SourceProject applyTo(ProjectPath target, BaseCommand command) {
        if (trust && noPlugin) {
            throw command.wrongCall("Give either --trust or --no-plugin");
        }
        SourceProject project = target.project();
        String name = PluginJar.namedIn(project);
        if (name.isEmpty()) {
            return project;
        }
        if (noPlugin) {
            BaseCommand.print(target.located(StandIns.blankValues(project)), command.err());
            return project;
        }
        if (!trust) {
            throw new ProblemException(target.located(List.of(Problem.error(
                    PluginJar.placeIn(project),
                    say("This project has a plugin, `{0}`, whose code runs only if you trust it.", name),
                    say("Add --trust to run it, or --no-plugin to run stand-ins instead.")))));
        }
        try {
            SourceProject trusted = project.with(PluginJar.trust(project, target.folder()));
            BaseCommand.print(target.located(GameCode.tryPlugin(trusted).warnings()), command.err());
            return trusted;
        } catch (ProblemException unusable) {
            throw new ProblemException(target.located(unusable.problems()));
        }
    }
}
