package dev.deadwood.core.project;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.project.BundleProject;
import dev.deadwood.core.internal.project.GameProject;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The files of a project, valid or not. Immutable. A broken file causes no exception until something needs it. */
public final class Project {
    private final GameProject source;

    private Project(GameProject source) {
        this.source = source;
    }

    /** Reads the project in a folder. Files and folders that are skipped are reported to the logger named deadwood. */
    public static Project load(Path folder) {
        return new Project(SourceProject.load(folder));
    }

    /** Reads a project from its files' bytes by path, for a game whose assets are not on a file system. */
    public static Project read(Map<String, byte[]> contents) {
        return new Project(SourceProject.read(contents));
    }

    /**
     * Reads the {@code bundle.json} that {@code deadwood export --to bundle} wrote.
     *
     * @throws ProblemException if the bytes are not a bundle that this version reads
     */
    public static Project fromBundle(byte[] bundle) {
        return new Project(new BundleProject(bundle));
    }

    /**
     * Compiles the tree of this name, with its subtrees, and binds it to a game's code.
     *
     * @throws ProblemException with every error in those trees and the declarations, and every name that has no binding
     */
    public <G> Program<G> compile(String tree, Bindings<G> bindings) {
        return source.compile(tree, Facades.unwrap(bindings).copy());
    }

    /**
     * Gives a {@link Life} this project's creatures, items and configs, bound to a game's code. Call it again with an edited
     * project to reload: the creatures in the world carry on.
     *
     * @param bindings their {@code call.self()} is the creature's {@link Being}
     * @throws ProblemException with every error in those files and the trees that they use; nothing has then changed
     */
    public void loadInto(Life life, Bindings<?> bindings) {
        source.loadInto(Facades.unwrap(life), Facades.unwrap(bindings).copy());
    }

    /** How many ticks a second the project is made for: its {@code tickRate}. */
    public int tickRate() {
        return source.tickRate();
    }

    /** Every error and warning in the files, in reading order. */
    public List<Problem> problems() {
        return source.problems();
    }

    /** The kind of creature that has this name, with what it inherits. */
    public Optional<Creature> creature(String name) {
        return source.creature(name).map(Creature.class::cast);
    }

    /** The files of one kind, sorted by path. */
    public List<ProjectFile> files(FileKind kind) {
        return source.files().stream()
                .filter(file -> file.kind().name().equalsIgnoreCase(kind.name()))
                .map(file -> new ProjectFile(file.path(), kind, file.name(), file.json()))
                .collect(toList());
    }

    /** The file of this kind that other files call {@code name}. */
    public Optional<ProjectFile> find(FileKind kind, String name) {
        return files(kind).stream().filter(file -> file.name().equals(name)).findFirst();
    }
}
