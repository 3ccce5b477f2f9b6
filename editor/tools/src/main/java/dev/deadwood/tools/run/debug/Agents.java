package dev.deadwood.tools.run.debug;

import dev.deadwood.tools.run.record.AgentSummary;
import dev.deadwood.world.sim.WorldFrame;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The agents that there are at a tick. Immutable. */
public interface Agents {
    Agents NONE = of(List.of());

    /** In the order of their ids in the game. */
    List<AgentSummary> all();

    Optional<AgentSummary> find(int id);

    int count();

    static Agents of(List<AgentSummary> agents) {
        return new Agents() {
            private @Nullable Map<Integer, AgentSummary> byId;

            @Override
            public List<AgentSummary> all() {
                return agents;
            }

            @Override
            public int count() {
                return agents.size();
            }

            @Override
            public synchronized Optional<AgentSummary> find(int id) {
                if (byId == null) {
                    byId = agents.stream().collect(Collectors.toMap(AgentSummary::id, agent -> agent));
                }
                return Optional.ofNullable(byId.get(id));
            }
        };
    }

    static Agents of(WorldFrame scene) {
        return new Agents() {
            @Override
            public List<AgentSummary> all() {
                return scene.bodies().stream().map(AgentSummary::of).toList();
            }

            @Override
            public int count() {
                return scene.bodies().size();
            }

            @Override
            public Optional<AgentSummary> find(int id) {
                return scene.body(id).map(AgentSummary::of);
            }
        };
    }
}
