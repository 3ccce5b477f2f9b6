package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Entity;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Sends events to the game's listener. */
final class EventReporter {
    private final LifeSimulation life;
    private final Set<SafetyLimit> met = new HashSet<>();
    private @Nullable Consumer<LifeEvent> listener;
    private @Nullable Consumer<LifeEvent> debugger;

    EventReporter(LifeSimulation life) {
        this.life = life;
    }

    void listen(@Nullable Consumer<LifeEvent> newListener) {
        listener = newListener;
    }

    void copyTo(@Nullable Consumer<LifeEvent> newDebugger) {
        debugger = newDebugger;
    }

    void newTick() {
        met.clear();
    }

    LifeEvent event(LifeEvent.Kind kind, @Nullable BeingState about, LifeEvent.Facts facts) {
        return new LifeEvent(
                life.tickNumber(),
                kind,
                about == null ? Entity.NONE_ID : about.id,
                about == null ? "" : about.creature().name(),
                facts);
    }

    void add(LifeEvent event) {
        if (debugger != null) {
            debugger.accept(event);
        }
        if (listener != null) {
            listener.accept(event);
        } else if (event.isTrouble()) {
            Logger.getLogger("deadwood").warning(event.details().text("message"));
        }
    }

    void add(LifeEvent.Kind kind, @Nullable BeingState about, LifeEvent.Facts facts) {
        if (isListening() || kind == LifeEvent.Kind.LIMIT) {
            add(event(kind, about, facts));
        }
    }

    boolean isListening() {
        return listener != null || debugger != null;
    }

    /** Reports the fault, if there is one, of an expression outside any node. */
    void fault(@Nullable BeingState about, @Nullable String message) {
        if (message != null) {
            add(event(LifeEvent.Kind.FAULT, about, new LifeEvent.Failure(null, message)));
        }
    }

    /** Reports a cap, once in a tick. */
    void reportLimit(SafetyLimit cap, int reached, String creature) {
        if (met.add(cap)) {
            add(
                    LifeEvent.Kind.LIMIT,
                    null,
                    new LifeEvent.Limit(
                            cap.name(),
                            reached,
                            creature,
                            cap.explain(reached, creature).toString()));
        }
    }
}
