package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.system.SpawnSystem;
import dev.deadwood.core.spawn.Area;
import java.util.List;
import java.util.Optional;

/** The spawn rules that are active in a {@link Life}. */
public final class Spawners {
    /**
     * An active spawn rule.
     *
     * @param rule the name of its file
     * @param area takes the place of the rule's own area or points
     * @param cap takes the place of the rule's limit on how many of its creatures are alive
     */
    public record Spawner(String rule, Optional<Area> area, Optional<Integer> cap) {}

    private final SpawnSystem system;

    Spawners(SpawnSystem system) {
        this.system = system;
    }

    /** Makes these rules active, in place of any others. Their times count from time 0. */
    public void use(List<Spawner> active) {
        system.use(active);
    }
}
