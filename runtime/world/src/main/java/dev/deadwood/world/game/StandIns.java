package dev.deadwood.world.game;

import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.compile.ExpressionObserver;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.creatures.config.ContentCompiler;
import dev.deadwood.core.internal.creatures.config.ContentData;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Puts a project's stand-ins in the place of its game's declarations. Only the preview compiles against the result. */
public final class StandIns {
    private StandIns() {}

    /**
     * The library for the preview. What the plugin has {@code bound} stays as it is declared.
     *
     * @throws ProblemException if an expression that stands in for something has an error. A tree's is an error of the nodes that need it
     */
    static Library library(SourceProject project, GameLinker<?> bound) {
        Problems problems = new Problems();
        Library library = library(project, bound, problems, new Problems());
        project.throwIfErrors(problems);
        return library;
    }

    /**
     * Reports what is wrong with the stand-ins, and with the trees and configs once they use them. It loads no plugin, so it cannot tell what
     * is blank in a project that has one.
     */
    public static void check(SourceProject project, Problems problems) {
        GameLinker<?> nothing = new GameLinker<>();
        library(project, nothing, problems, problems);
        if (PluginJar.namedIn(project).isEmpty()) {
            problems.addAll(blankValues(project));
        }
    }

    /** A project's creatures, compiled with the trees that stand in for these node types only. Empty if that gives errors. */
    public static Optional<ContentData> contentWithTreesFor(SourceProject project, Collection<String> types) {
        Problems problems = new Problems();
        Vocabulary vocabulary = project.library()
                .vocabulary()
                .withNodes(new StandInTrees(project, problems).types(name -> !types.contains(name)));
        ContentData content = new ContentCompiler(
                        new Library(vocabulary, project.library().shelves()), ExpressionObserver.NONE, problems)
                .content(project.tickRate());
        return problems.errorCount() == 0 ? Optional.of(content) : Optional.empty();
    }

    /** A warning for each property and function that is blank in a preview with no plugin. */
    public static List<Problem> blankValues(SourceProject project) {
        return BlankValues.warnings(project, new GameLinker<>());
    }

    /** The library that a preview with no plugin compiles against. */
    public static Library library(SourceProject project) {
        return library(project, new GameLinker<>());
    }

    private static Library library(
            SourceProject project, GameLinker<?> bound, Problems ofExpressions, Problems ofTrees) {
        Vocabulary vocabulary = new StandInExpressions(project, bound, ofExpressions)
                .vocabulary()
                .withNodes(new StandInTrees(project, ofTrees)
                        .types(name -> bound.nodeOfType(name).isPresent()));
        return new Library(vocabulary, project.library().shelves());
    }
}
