package dev.deadwood.tools.run.debug;

import dev.deadwood.core.engine.Status;
import dev.deadwood.tools.run.input.NodeRef;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What the debugger's panels show and control: the preview, a linked game or a recording. Use it from one thread, and {@link #debugFrame} from
 * any. What it {@linkplain DebugFrame#lacks lacks} throws an {@link EditRefusedException} with the reason.
 */
public interface DebugTarget {
    DebugFrame debugFrame();

    /** Says whether time is to pass. A game that is linked then goes by its own clock. */
    default void setPlaying(boolean isPlaying) {}

    /** Plays on for as many ticks as this or until a breakpoint, and for as long as {@code hasTime} says. */
    void play(int ticks, BooleanSupplier hasTime);

    /** Shows a tick as it was. */
    void seek(int tick);

    /** Goes a number of ticks back, or on. */
    void step(int ticks);

    /** Follows one creature, or none for -1. */
    void watch(int id);

    /** Says whether the heat map shows, for which a large game has a few more agents watched. */
    default void setHeatWanted(boolean isWanted) {}

    void breakAt(List<Breakpoint> all);

    /** Forces a node's result for a creature or, given null, frees it. */
    void force(int who, NodeRef node, @Nullable Status result);

    /** Changes one of a creature's values to what a text means. An entity is given by its id. */
    void set(int who, Inspection.Value value, String text);

    /** The value, at the tick that is shown, of an expression in the file at {@code path}. {@code call} is the use of a tree to read. */
    LiveValue valueOf(String source, String path, String call);
}
