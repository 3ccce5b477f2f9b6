package dev.deadwood.core.internal.project;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A project as a game uses it, whether it is source files or a bundle. The public {@code Project} forwards to it. */
public interface GameProject {
    /**
     * Gives a tree's program the game's code.
     *
     * @throws dev.deadwood.core.problem.ProblemException with every error in the tree, its subtrees and the declarations, and every unbound name
     */
    <G> CompiledProgram<G> compile(String tree, Linker bindings);

    /**
     * Gives a {@link LifeSimulation} this project's creatures, items and configs, bound to a game's code. Called again with an edited project,
     * it carries the running creatures over.
     *
     * @throws dev.deadwood.core.problem.ProblemException with every error in those files and the trees that they use; nothing has then changed
     */
    void loadInto(LifeSimulation life, Linker bindings);

    /** Every problem in the files that a game reads, in reading order. */
    List<Problem> problems();

    /** How many times a second its designers expect a game to tick. */
    int tickRate();

    Optional<CreatureConfig> creature(String name);

    /** The files, sorted by path. */
    List<SourceFile> files();

    static Problem noSuchTree(String tree, Set<String> trees) {
        return Problem.error(
                Place.of(tree + FileFormat.TREE.suffix()),
                say("There is no {0} named `{1}`.", say("tree"), tree),
                Hints.choose(tree, trees, say("Create {0}.{1}.json, or name another.", tree, "tree")));
    }
}
