package dev.deadwood.game;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.files.FileHandle;
import dev.deadwood.core.engine.FixedStep;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The loop: reads the keys, ticks at a fixed rate, and reloads when the export changes. */
final class NightGame extends ApplicationAdapter {

    final Night night = new Night();

    private final FileHandle bundle;
    private final Supplier<Consumer<Night>> views;
    private Consumer<Night> view = shown -> {};
    private long loadedAt = -1;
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
    public void render() {
        advance(Gdx.graphics.getDeltaTime());
        view.accept(night);
    }

    void advance(double seconds) {
        /* An export replaces the file in one step, so it is never seen half written. */
        if (bundle.exists() && bundle.lastModified() != loadedAt) {
            loadedAt = bundle.lastModified();
            night.load(bundle.readBytes());
        }
        step.advance(seconds);
        night.alpha = step.alpha();
    }

    private static Night.Keys keys() {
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
