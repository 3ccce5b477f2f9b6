package dev.deadwood.core.internal.run;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Counts the ticks of a tree, and has code generated for it once that is worth the time. Threads race here, harmlessly. */
public final class HotTree {
    /** The system property that, set to false, keeps every tree on the interpreter unless the game brings exported source. */
    public static final String GENERATE = "deadwood.generate";

    /** By then the interpreter has taken about as long as generating does. */
    private static final int TICKS = 200_000;

    /** One thread, which ends when it is idle. No tick waits for it. */
    private static final Executor BACKGROUND =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), HotTree::newThread);

    private final CodeLink link;
    private final AtomicBoolean asked = new AtomicBoolean("false".equals(System.getProperty(GENERATE)));
    private int ticks;
    private volatile @Nullable GeneratedCode code;

    HotTree(CodeLink link) {
        this.link = link;
    }

    /** Null while the interpreter runs the tree. */
    public @Nullable GeneratedCode code() {
        return code;
    }

    /** Generates the code on this thread, and says whether that could be done. */
    public boolean generateNow() {
        asked.set(true);
        try {
            if (code == null) {
                RuntimeCompiler.compile(link).ifPresent(this::use);
            }
        } catch (RuntimeException | LinkageError unable) {
            // The game has left the compiler out, a shrinker has renamed what the source calls, or no class can be
            // defined here.
            Logger.getLogger("deadwood").log(Level.FINE, "Trees stay on the interpreter", unable);
        }
        return code != null;
    }

    void countTick() {
        if (ticks < TICKS && ++ticks >= TICKS && !asked.getAndSet(true)) {
            BACKGROUND.execute(this::generateNow);
        }
    }

    void use(GeneratedCode generated) {
        asked.set(true);
        // A thread that finds the code through a node must see all of its fields.
        code = generated;
        for (int flag : generated.nodes()) {
            link.node(flag).generated = generated;
        }
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "deadwood code generator");
        thread.setDaemon(true);
        return thread;
    }
}
