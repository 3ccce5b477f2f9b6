package dev.deadwood.world.sim;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The creatures that are in the world, by id and in id order. */
final class Roster {
    private final List<Actor> present = new ArrayList<>();
    private final List<@Nullable Actor> byId = new ArrayList<>();

    /** Adds one whose id is higher than any so far. */
    void add(Actor actor) {
        while (byId.size() < actor.id) {
            byId.add(null);
        }
        byId.add(actor);
        present.add(actor);
    }

    List<Actor> all() {
        return present;
    }

    @Nullable
    Actor find(int id) {
        return id >= 0 && id < byId.size() ? byId.get(id) : null;
    }

    Actor get(int id) {
        return requireNonNull(find(id));
    }

    void removeDead() {
        present.removeIf(actor -> {
            if (actor.health <= 0) {
                byId.set(actor.id, null);
            }
            return actor.health <= 0;
        });
    }

    void clear() {
        present.clear();
        byId.clear();
    }
}
