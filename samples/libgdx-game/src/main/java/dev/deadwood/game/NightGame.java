package dev.deadwood.game;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.files.FileHandle;
import dev.deadwood.core.engine.FixedStep;
import dev.deadwood.debug.DebugSession;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The loop: reads the keys, ticks at a fixed rate, and reloads when the export changes. */
final class NightGame extends ApplicationAdapter {

    final Night night = new Night();

    private final FileHandle bundle;
    private final Supplier<Consumer<Night>> views;
    private Consumer<Night> view = shown -> {};
    private long loadedAt = -1;
    private @Nullable DebugSession debug;
    private final FixedStep step = new FixedStep(Night.TICK_RATE, night.life, seconds -> night.tick(keys(), seconds));

    /** {@code views} makes what draws a frame, once there is a graphics context. */
    NightGame(FileHandle bundle, Supplier<Consumer<Night>> views) {
        this.bundle = bundle;
        this.views = views;
    }

    @Override
    public void create() {
        view = views.get();
    }

    @Override
    public void dispose() {
        if (debug != null) {
            debug.close();
        }
    }

    @Override
    public void render() {
        advance(Gdx.graphics.getDeltaTime());
        view.accept(night);
    }

    void advance(double seconds) {
        /* An export replaces the file in one step, so it is never seen half written. */
        if (bundle.exists() && bundle.lastModified() != loadedAt) {
            loadedAt = bundle.lastModified();
            night.load(bundle.readBytes());
            link();
        }
        step.advance(seconds);
        night.alpha = isPaused() ? 1 : step.alpha();
    }

    /** Links to the editor whose address is in DEADWOOD_EDITOR, if that is set. */
    private void link() {
        if (debug == null && night.life.creature("player").isPresent()) {
            debug = DebugSession.of(night.life, bundle.sibling("sources.json")::readBytes)
                    .named("A night in the meadow")
                    .link(System.getenv("DEADWOOD_EDITOR"));
        }
    }

    private boolean isPaused() {
        return debug != null && debug.isPaused();
    }

    private Night.Keys keys() {
        if (isPaused()) {
            return new Night.Keys(0, 0, false, false);
        }
        return new Night.Keys(
                axis(Input.Keys.A, Input.Keys.D),
                axis(Input.Keys.W, Input.Keys.S),
                Gdx.input.isKeyPressed(Input.Keys.SPACE),
                Gdx.input.isKeyPressed(Input.Keys.E));
    }

    private static int axis(int less, int more) {
        return (Gdx.input.isKeyPressed(more) ? 1 : 0) - (Gdx.input.isKeyPressed(less) ? 1 : 0);
    }
}
