package dev.deadwood.tools.cli;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.debug.internal.LifeDebuggee;
import dev.deadwood.debug.internal.RecordingFile;
import dev.deadwood.debug.internal.Session;
import dev.deadwood.debug.internal.Sources;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.run.picture.PngPicture;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.World;
import dev.deadwood.world.sim.WorldSave;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deadwood run}, which simulates a world with no display. */
@Command(name = "run", description = "Simulates a world with no display. The same seed gives the same standard output.")
final class RunCommand extends BaseCommand {
    private static final int MAX_THREADS = 256;
    private static final int MAX_SECONDS = 100_000_000;
    private static final int MAX_TICKS = 2_000_000_000;

    @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
    private Path path = Path.of("");

    @Option(
            names = "--world",
            paramLabel = "W",
            description = "The world. Default: the one that the editor shows first.")
    private @Nullable String worldName;

    @Option(names = "--seconds", paramLabel = "N", description = "Simulated seconds. Default: 60.")
    private double seconds = 60;

    @Mixin
    private TickRateOption tickRate = new TickRateOption();

    @Mixin
    private SettingOptions settings = new SettingOptions();

    @Mixin
    private PluginOptions plugin = new PluginOptions();

    @Option(names = "--seed", paramLabel = "S", description = "The seed of the random numbers. Default: 0.")
    private long seed;

    @Option(
            names = "--threads",
            paramLabel = "T",
            description = "Threads that share a large crowd. Default: one for each core.")
    private int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--events", description = "Print a line of JSON for each event instead of the summary.")
    private boolean events;

    @Option(names = "--png", paramLabel = "FILE", description = "Draw the final state to this file.")
    private @Nullable Path png;

    @Option(names = "--save", paramLabel = "FILE", description = "Write the final state to this file, as a saved game.")
    private @Nullable Path saveFile;

    @Option(
            names = "--load",
            paramLabel = "FILE",
            description = "Start from this saved game, in its world and with its seed, and run --seconds more.")
    private @Nullable Path loadFile;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Record the run to this file, for the editor or for why.")
    private @Nullable Path recordFile;

    @Override
    public Integer call() {
        if (!(seconds >= 0 && seconds <= MAX_SECONDS)) {
            throw wrongCall("--seconds must be from 0 to " + MAX_SECONDS);
        }
        if (threads < 1 || threads > MAX_THREADS) {
            throw wrongCall("--threads must be from 1 to " + MAX_THREADS);
        }
        if (Files.isRegularFile(path)) {
            throw wrongCall(path + " is a file. Name the project's folder, and choose a world with --world.");
        }
        ProjectPath target = ProjectPath.whole(projectFolder(path));
        if (print(target.problems(), err()) != FINE) {
            return PROBLEMS;
        }
        WorldSave save;
        try {
            save = loadFile == null ? null : new WorldSave(loadFile.toString(), Files.readAllBytes(existing(loadFile)));
        } catch (IOException failure) {
            err().println(loadFile + ": cannot be read: " + AtomicFile.reason(failure));
            return PROBLEMS;
        }
        Optional<SourceFile> file = world(target, save == null ? worldName : worldOf(save, target));
        if (file.isEmpty()) {
            err().println(path + " has no world to run. Add a .world.json file.");
            return PROBLEMS;
        }
        SourceProject project = tickRate.applyTo(plugin.applyTo(target, this));
        if (seconds * project.tickRate() > MAX_TICKS) {
            throw wrongCall("At " + project.tickRate() + " ticks a second, --seconds must be at most "
                    + MAX_TICKS / project.tickRate());
        }
        Json.Obj set = settings.applyTo(file.get().json(), project, this);
        SourceFile played = set.equals(file.get().json())
                ? file.get()
                : SourceFile.of(file.get().path(), WorldSchema.KIND, set);
        RunSummary summary = new RunSummary();
        World world = new World(project, World.plan(project, played), foldSeed(seed), threads, event -> {
            if (save == null) {
                report(event, summary);
            }
        });
        if (save != null) {
            save.loadInto(world);
            world.life()
                    .beings()
                    .forEach(being -> summary.countAtStart(being.creature().name()));
            world.onEvent(event -> report(event, summary));
        }
        String name = file.get().name();
        int status =
                recordFile == null ? simulate(world, summary, name) : record(recordFile, project, world, summary, name);
        return Math.max(status, Math.max(save(world, name), draw(world, target, file.get())));
    }

    /** The world that a save was made in. --world may name another only if that one is gone. */
    private @Nullable String worldOf(WorldSave save, ProjectPath target) {
        String saved = save.worldName().orElse(null);
        if (saved == null || worldName == null) {
            return saved == null ? worldName : saved;
        }
        if (!saved.equals(worldName)
                && target.project().find(WorldSchema.KIND, saved).isPresent()) {
            throw wrongCall(loadFile + " was saved in the world " + saved + ", not in " + worldName);
        }
        return worldName;
    }

    private void report(LifeEvent event, RunSummary summary) {
        summary.count(event);
        if (events && (event.tick() >= 0 || event.isTrouble())) {
            out().println(event);
        }
    }

    private int save(World world, String name) {
        return saveFile == null ? FINE : write(saveFile, WorldSave.write(world, name));
    }

    private int record(Path to, SourceProject project, World world, RunSummary summary, String name) {
        Optional<IOException> failure;
        int status = PROBLEMS;
        try {
            RecordingFile file = RecordingFile.complete(to);
            Session session = new Session(
                    new LifeDebuggee(world.life()),
                    () -> Sources.write(project.files(), world.game().typesWithTrees(project)));
            session.name = name;
            session.record(file);
            status = simulate(world, summary, name);
            session.close();
            failure = file.failure();
        } catch (UncheckedIOException unwritable) {
            failure = Optional.of(requireNonNull(unwritable.getCause()));
        }
        failure.ifPresent(cause -> err().println(to + ": cannot be written: " + AtomicFile.reason(cause)));
        return failure.isPresent() ? PROBLEMS : status;
    }

    private int simulate(World world, RunSummary summary, String name) {
        long ticks = world.tickRate().ticks(seconds);
        long started = System.nanoTime();
        for (long tick = 0; tick < ticks; tick++) {
            world.tick();
        }
        double elapsed = (System.nanoTime() - started) / 1e9;
        if (events) {
            out().println("{\"tick\":" + world.ticks() + ",\"event\":\"end\",\"hash\":\""
                    + world.snapshot().hash() + "\"}");
        } else {
            summary.lines(world, name, loadFile == null ? seed : world.life().seed())
                    .forEach(out()::println);
        }
        out().flush();
        summary.faults().forEach(err()::println);
        err().printf(
                        Locale.ROOT,
                        "%d ticks in %.2f s: %.1f times real time%n",
                        ticks,
                        elapsed,
                        seconds / Math.max(elapsed, 1e-9));
        return summary.faults().isEmpty() ? FINE : PROBLEMS;
    }

    private int draw(World world, ProjectPath target, SourceFile file) {
        try {
            if (png != null) {
                ProjectAssets assets = ProjectAssets.load(target.project(), target.folder());
                AtomicFile.write(png, PngPicture.of(world, assets, assets.sceneryOf(file)));
            }
            return FINE;
        } catch (IOException failure) {
            err().println(png + ": cannot be written: " + AtomicFile.reason(failure));
            return PROBLEMS;
        }
    }
}
