package dev.deadwood.tools.run.scenario;

import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.value.Entity;
import dev.deadwood.world.sim.World;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** The keys through which a scenario's expressions name creatures by their labels. */
final class LabelledCreatures {
    private final World world;
    private final AgentState<Object> keys;
    private final Interpreter reader;
    private final List<String> labels;

    /** The id that each label's key holds. */
    private final long[] ids;

    LabelledCreatures(World world, AgentState<Object> keys, Set<String> all) {
        this.world = world;
        this.keys = keys;
        reader = world.life().newInterpreter();
        labels = all.stream().filter(Lexer::isName).toList();
        ids = new long[labels.size()];
        Arrays.fill(ids, Entity.NONE_ID);
    }

    void reseed(int seed) {
        reader.reseed(seed);
    }

    /** A frame in which each label stands for the newest creature that has it now. */
    RunState frame() {
        List<SimulatedBeing> beings = world.life().beings();
        for (int i = 0; i < ids.length; i++) {
            long id = newestWith(labels.get(i), beings);
            if (id != ids[i]) {
                ids[i] = id;
                keys.set(ProgramData.variablePath(labels.get(i)), new Entity(id));
            }
        }
        reader.setClock(world.ticks(), world.tickRate().seconds(world.ticks()));
        return reader.frameOf(keys, 0);
    }

    private static long newestWith(String label, List<SimulatedBeing> beings) {
        for (int i = beings.size() - 1; i >= 0; i--) {
            if (beings.get(i).label().equals(label)) {
                return beings.get(i).id();
            }
        }
        return Entity.NONE_ID;
    }
}
