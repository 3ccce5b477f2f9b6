package dev.deadwood.core.internal.creatures.world;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.run.UnboundException;
import dev.deadwood.core.space.Bodies;
import dev.deadwood.core.space.Health;
import dev.deadwood.core.space.Navigation;
import dev.deadwood.core.space.Positions;
import dev.deadwood.core.space.Senses;
import dev.deadwood.core.space.Terrain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts that a game has given a {@code GameWorld}. */
public final class GameParts {
    public final Positions positions;
    public @Nullable Senses senses;
    public @Nullable Navigation navigation;
    public @Nullable Health health;
    public @Nullable Bodies bodies;
    public Terrain terrain = new Terrain() {};

    public GameParts(Positions positions) {
        this.positions = requireNonNull(positions);
    }

    /** One that later changes do not reach. */
    public GameParts copy() {
        GameParts copy = new GameParts(positions);
        copy.senses = senses;
        copy.navigation = navigation;
        copy.health = health;
        copy.bodies = bodies;
        copy.terrain = terrain;
        return copy;
    }

    /** What the world verbs ask for when there is no Life. */
    public List<Object> services() {
        GameParts parts = copy();
        Entities entities = new GameEntities(parts);
        return List.of(entities, new GameSurroundings(parts, entities));
    }

    /** Reports, to whatever is being linked, that a part is missing. */
    static void require(@Nullable Object part, String name) {
        if (part == null) {
            throw new UnboundException(say("Give the GameWorld its `{0}`, or bind your own code to this name.", name));
        }
    }
}
