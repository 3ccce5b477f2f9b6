package dev.deadwood.world.game;

import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.space.OpenField;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one world runs for its game's declarations: the plugin if the project has been given a trusted one, and stand-ins for the rest. */
public final class GameCode {
    private final LifeSimulation life;
    private final @Nullable RunningPlugin plugin;

    /** Starts the project's trusted plugin, if it has one. Throws a {@link ProblemException} if that fails. */
    public GameCode(SourceProject project, Life life) {
        this.life = Facades.unwrap(life);
        plugin = PluginJar.trustedIn(project)
                .map(jar -> new RunningPlugin(jar, life))
                .orElse(null);
    }

    /**
     * What came of starting a plugin.
     *
     * @param nodes the declared node types that it has code for
     */
    public record Trial(Set<String> nodes, List<Problem> warnings) {}

    /** Starts the project's trusted plugin in an empty world. Throws a {@link ProblemException} if it cannot be used. */
    public static Trial tryPlugin(SourceProject project) {
        Life empty = new Life(new OpenField(1.0 / project.tickRate()), 0, 1);
        RunningPlugin tried = new RunningPlugin(PluginJar.trustedIn(project).orElseThrow(), empty);
        Vocabulary declared = project.library().vocabulary();
        tried.requireFit(declared);
        Set<String> nodes = declared.nodes().keySet().stream()
                .filter(name -> tried.bound.nodeOfType(name).isPresent())
                .collect(Collectors.toUnmodifiableSet());
        List<Problem> warnings = new ArrayList<>(tried.undeclaredNames(declared));
        warnings.addAll(BlankValues.warnings(project, tried.bound));
        return new Trial(nodes, List.copyOf(warnings));
    }

    /** Compiles a project for the world. Throws a {@link ProblemException} if it has errors, in which case nothing has changed. */
    public void load(SourceProject project) {
        if (plugin != null) {
            plugin.requireFit(project.library().vocabulary());
        }
        Library library = library(project);
        run(() -> project.loadInto(life, linker(library.vocabulary()), library));
    }

    /** The project's library, with the stand-ins in place. */
    public Library library(SourceProject project) {
        return StandIns.library(project, plugin == null ? new GameLinker<>() : plugin.bound);
    }

    /** The code for what is compiled against the vocabulary of a {@link #library}. */
    public Linker linker(Vocabulary vocabulary) {
        if (plugin == null) {
            return new PreviewBindings(vocabulary, Linker.NONE);
        }
        return new PreviewBindings(vocabulary, plugin).serving(plugin.objects());
    }

    /** Whether the plugin has the code of a node type. */
    public boolean binds(String nodeType) {
        return plugin != null && plugin.bound.nodeOfType(nodeType).isPresent();
    }

    /** The node types for which it runs trees. */
    public List<String> typesWithTrees(SourceProject project) {
        return project.library().vocabulary().nodes().values().stream()
                .filter(type -> !type.standIn().tree().isEmpty() && !binds(type.name()))
                .map(NodeType::name)
                .toList();
    }

    public void beforeTick() {
        if (plugin != null) {
            plugin.beforeTick();
        }
    }

    /** The plugin's own state; null if there is no plugin. */
    public @Nullable String save() {
        return plugin == null ? null : plugin.save();
    }

    /** Gives the plugin a state that {@link #save} gave or, given null, the one that it started in. */
    public void restore(@Nullable String state) {
        if (plugin != null) {
            plugin.restore(state);
        }
    }

    /** Does work that may call the plugin's code. What that throws becomes a {@link ProblemException}, and the work is left half done. */
    public void run(Runnable work) {
        if (plugin == null) {
            work.run();
        } else {
            plugin.run(work);
        }
    }

    /** As {@link #run}, for work that has a result. */
    public <T> T compute(Supplier<T> work) {
        return plugin == null ? work.get() : plugin.guarded(work::get);
    }
}
