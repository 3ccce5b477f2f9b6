package dev.deadwood.core.life;

import dev.deadwood.core.value.Entity;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Tells the game what happens. */
final class Journal {
    private final Life life;
    private final Set<Cap> met = EnumSet.noneOf(Cap.class);
    private @Nullable Consumer<LifeEvent> listener;

    Journal(Life life) {
        this.life = life;
    }

    void listen(@Nullable Consumer<LifeEvent> newListener) {
        listener = newListener;
    }

    void newTick() {
        met.clear();
    }

    LifeEvent event(LifeEvent.Kind kind, @Nullable Traits about, Object... facts) {
        return new LifeEvent(
                life.tickNumber(),
                kind,
                about == null ? Entity.NONE_ID : about.id,
                about == null ? "" : about.creature().name(),
                List.of(facts));
    }

    void add(LifeEvent event) {
        if (listener != null) {
            listener.accept(event);
        } else if (event.isTrouble()) {
            Logger.getLogger("deadwood").warning(event.details().text("message"));
        }
    }

    /** {@code details} are names and values in turn. */
    void add(LifeEvent.Kind kind, @Nullable Traits about, Object... details) {
        if (listener != null || kind == LifeEvent.Kind.LIMIT) {
            add(event(kind, about, details));
        }
    }

    boolean isListening() {
        return listener != null;
    }

    /** Reports the fault, if there is one, of an expression outside any node. */
    void fault(@Nullable Traits about, @Nullable String message) {
        if (message != null) {
            add(event(LifeEvent.Kind.FAULT, about, "message", message));
        }
    }

    /** Reports a cap, once in a tick. */
    void meet(Cap cap, int reached, String creature) {
        if (met.add(cap)) {
            add(
                    LifeEvent.Kind.LIMIT,
                    null,
                    "what",
                    cap.name(),
                    "amount",
                    reached,
                    "of",
                    creature,
                    "message",
                    cap.explain(reached, creature));
        }
    }
}
