package dev.deadwood.debug;

import dev.deadwood.core.engine.Population;
import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.value.Point;
import dev.deadwood.debug.internal.Debuggee;
import dev.deadwood.debug.internal.EditorLink;
import dev.deadwood.debug.internal.LastSeconds;
import dev.deadwood.debug.internal.LifeDebuggee;
import dev.deadwood.debug.internal.PopulationDebuggee;
import dev.deadwood.debug.internal.RecordingFile;
import dev.deadwood.debug.internal.Session;
import dev.deadwood.debug.internal.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets the editor debug a running {@link Life} or {@link Population}, live or from a recording. One line is enough:
 *
 * <pre>{@code DebugSession.of(life, sources).link(address);}</pre>
 *
 * <p>{@code sources} is the project's folder or, for a game that runs a bundle, the {@code sources.json} that was exported with it. It is
 * read again when the game reloads. Use a session from the thread that ticks.
 */
public final class DebugSession implements AutoCloseable {
    private final Session session;
    private volatile @Nullable LastSeconds kept;

    private DebugSession(Debuggee debuggee, Supplier<String> sources) {
        session = new Session(debuggee, sources);
    }

    /** A session for whole creatures. */
    public static DebugSession of(Life life, Path sources) {
        return new DebugSession(new LifeDebuggee(Facades.unwrap(life)), () -> Sources.read(sources));
    }

    /** As above, given the bytes of {@code sources.json}, for a game whose assets are not on a file system. */
    public static DebugSession of(Life life, Supplier<byte[]> sources) {
        return new DebugSession(new LifeDebuggee(Facades.unwrap(life)), () -> Sources.read(sources.get()));
    }

    /** A session for a game that runs only trees. */
    public static DebugSession of(Population<?> population, Path sources) {
        return new DebugSession(new PopulationDebuggee(Facades.unwrap(population)), () -> Sources.read(sources));
    }

    /** As above, given the bytes of {@code sources.json}. */
    public static DebugSession of(Population<?> population, Supplier<byte[]> sources) {
        return new DebugSession(new PopulationDebuggee(Facades.unwrap(population)), () -> Sources.read(sources.get()));
    }

    /** Says what the editor calls this game. Call it before anything that links or records. */
    public DebugSession named(String name) {
        session.name = name;
        return this;
    }

    /** Says where each agent is, for the editor's map. A {@link Life}, or a population with a {@code GameWorld}, needs none. */
    public DebugSession positions(LongFunction<Point> byId) {
        session.describeWith(byId, null);
        return this;
    }

    /** Gives agents names of the game's own, such as "gate guard". Empty text is no name. */
    public DebugSession labels(LongFunction<String> byId) {
        session.describeWith(null, byId);
        return this;
    }

    /**
     * Connects to the editor in the background, and again whenever the connection is lost. The editor may start later.
     *
     * @param address what the editor shows, such as {@code ws://127.0.0.1:7341/TOKEN}. Given null or empty text, it does nothing, so
     *     that the address can come from an environment variable
     * @throws IllegalArgumentException if it is no such address
     */
    public DebugSession link(@Nullable String address) {
        if (address != null && !address.isEmpty()) {
            session.link(new EditorLink(address));
        }
        return this;
    }

    /**
     * Records from now on to a file, whose name should end in {@code .dwrec}. It is written in the background.
     *
     * @throws java.io.UncheckedIOException if the file cannot be made
     */
    public DebugSession record(Path file) {
        session.record(RecordingFile.inBackground(file));
        return this;
    }

    /** Keeps a recording of the last so many seconds in memory, for {@link #write}. */
    public DebugSession keepLast(double seconds) {
        if (kept != null) {
            throw new IllegalStateException("keepLast has been called already");
        }
        kept = new LastSeconds(seconds);
        session.record(kept);
        return this;
    }

    /** Writes what {@link #keepLast} has kept. Any thread may call it, such as a handler of crashes. */
    public void write(Path file) throws IOException {
        LastSeconds recording = kept;
        if (recording == null) {
            throw new IllegalStateException("Nothing is being kept. Call keepLast first");
        }
        AtomicFile.write(file, recording.toFile());
    }

    /** Says whose nodes are recorded, of which the first 1,000 are. By default that is all. */
    public DebugSession recordOnly(LongPredicate ids) {
        session.recordOnly(ids);
        return this;
    }

    /** Whether the editor has paused the agents, so that ticks do nothing. The game may freeze the rest of itself meanwhile. */
    public boolean isPaused() {
        return session.isPaused();
    }

    /** Ends the link, and finishes the recordings. The agents run on. */
    @Override
    public void close() {
        session.close();
    }
}
