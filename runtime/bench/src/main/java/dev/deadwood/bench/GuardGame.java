package dev.deadwood.bench;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.project.Project;
import java.util.ArrayList;
import java.util.List;

/** The second workload on Deadwood: goals, a state machine, an event and subtrees, over the same monsters and leaves. */
final class GuardGame extends Game {
    /** Each monster hears a noise once in this many ticks, and those whose ids are this far apart hear it together. */
    static final int NOISE_INTERVAL = 150;

    private final Population<Monster> population = new Population<>(0);
    private final List<Agent<Monster>> agents = new ArrayList<>();

    GuardGame(int count) {
        super(count);
        Program<Monster> brain = Project.read(DeadwoodGame.files(
                        "monster/monster.nodes.json",
                        "guard/guard.nodes.json",
                        "guard/guard.tree.json",
                        "guard/feed.tree.json",
                        "guard/fight.tree.json",
                        "guard/retreat.tree.json",
                        "guard/stroll.tree.json"))
                .compile("guard", DeadwoodGame.lambdas());
        for (Monster monster : monsters) {
            agents.add(population.add(monster.id, monster, brain).set("sight", monster.sight));
        }
    }

    @Override
    void think() {
        for (int id = tick % NOISE_INTERVAL; id < agents.size(); id += NOISE_INTERVAL) {
            agents.get(id).send("noise");
        }
        population.tick((double) tick / Monster.TICKS_PER_SECOND);
    }

    List<Agent<Monster>> agents() {
        return agents;
    }
}
