package dev.deadwood.core.life;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Tells the game what happens. Details are put together only if it listens. */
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

    LifeEvent event(LifeEvent.Kind kind, @Nullable Traits about, Json.Obj details) {
        return new LifeEvent(
                life.tickNumber(),
                kind,
                about == null ? Entity.NONE_ID : about.id,
                about == null ? "" : about.creature().name(),
                details);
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
            Map<String, Json> members = new HashMap<>();
            for (int i = 0; i < details.length; i += 2) {
                members.put(
                        (String) details[i],
                        details[i + 1] instanceof Number number
                                ? Json.of(number.doubleValue())
                                : Json.of(details[i + 1].toString()));
            }
            add(event(kind, about, new Json.Obj(members)));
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
