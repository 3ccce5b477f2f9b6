package dev.deadwood.tools.run.death;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.DeathConfig;
import dev.deadwood.core.internal.creatures.config.DeathSpawn;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.World;
import dev.deadwood.world.sim.WorldFrame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One death, run on the real engine and recorded. It takes place on a slope beside a fence, and the killer then walks on,
 * so that tilting and both kinds of collision show.
 *
 * @param frames one for each tick
 * @param findable whether a search finds the victim, in each of them
 * @param deathFrame the one in which the death's time is 0
 * @param victim the id of whoever dies
 * @param clip the length of its death clip
 */
public record CloseUp(List<WorldFrame> frames, List<Boolean> findable, int deathFrame, int victim, double clip) {
    /** Anything later than this is not shown. */
    public static final double LONGEST_SECONDS = 20;

    private static final String PASSER = "(passer-by)";
    private static final String DUMMY = "(dummy)";
    private static final double LEAD_IN = 0.6;
    private static final double AFTERWARDS = 1.5;
    private static final int MOST_CREATURES = 60;
    private static final int LENGTH = 12;
    private static final int FENCE = 8;

    /** The creatures that die by a config. */
    public static List<String> usersOf(SourceProject project, String death) {
        return project.creatures().values().stream()
                .filter(creature -> creature.death().equals(death))
                .map(CreatureConfig::name)
                .toList();
    }

    /**
     * Records the death of {@code creature}, or of a dummy if that is empty.
     *
     * @throws ProblemException if the project has errors
     */
    public static CloseUp record(SourceProject project, String death, String creature, boolean suicide) {
        String victim = creature.isEmpty() ? DUMMY : creature;
        World world = new World(staged(project, death, victim), stage(victim), 0, 1);
        world.onEvent(event -> {});
        LifeSimulation life = world.life();
        SimulatedBeing dying = requireNonNull(life.find(0));
        SimulatedBeing passer = requireNonNull(life.find(1));
        dying.turn(-1, 0);
        passer.turn(1, 0);
        DeathConfig config = dying.compiledCreature().death();
        double clip = dying.stats().get(Measure.DEATH_CLIP);
        double last = config.spawnsAfter(suicide).stream()
                .mapToDouble(entry ->
                        entry.delay() + Math.max(0, entry.kind() == DeathSpawn.Kind.LOOT ? 0 : entry.lifeSpan()))
                .reduce(config.duration(clip, suicide), Math::max);
        TickRate rate = world.tickRate();
        int leadIn = rate.ticks(LEAD_IN);
        List<WorldFrame> frames = new ArrayList<>(Collections.nCopies(leadIn, WorldFrame.of(world)));
        List<Boolean> findable = new ArrayList<>(Collections.nCopies(leadIn, true));
        if (suicide) {
            life.deaths.suicide(dying);
        } else {
            life.combat.hurt(dying, passer, dying.health(), "attack");
            life.deaths.kill(dying, passer, "attack");
        }
        for (int tick = 0; tick < Math.min(LONGEST_SECONDS, last + AFTERWARDS) * rate.perSecond(); tick++) {
            if (tick > leadIn && passer.isAlive()) {
                life.space().moveToward(passer, FENCE - 0.3, 0.5, 1.6, Space.Route.USUAL);
            }
            world.tick();
            frames.add(WorldFrame.of(world));
            findable.add(life.space().within(dying.x(), dying.y(), 1, "").contains(dying));
        }
        return new CloseUp(List.copyOf(frames), List.copyOf(findable), leadIn, Body.idOf(dying.id()), clip);
    }

    public TickRate tickRate() {
        return frames.get(0).tickRate();
    }

    /** Seconds from the death to a frame. */
    public double timeOf(int frame) {
        return tickRate().seconds(frame - deathFrame);
    }

    public int frameAt(double seconds) {
        return (int) Math.max(
                0,
                Math.min(
                        frames.size() - 1,
                        deathFrame + Math.round(seconds * tickRate().perSecond())));
    }

    private static SourceProject staged(SourceProject project, String death, String victim) {
        SourceProject cast = project.with(creature(
                PASSER,
                Json.Obj.EMPTY
                        .with("tags", Json.of(List.of(Json.of(CreatureConfig.PLAYER))))
                        .with("attributes", Json.Obj.EMPTY.with(CreatureConfig.MAX_HEALTH, 1e9))
                        .with("look", Json.Obj.EMPTY.with("clothes", "#8b949e"))));
        return victim.equals(DUMMY)
                ? cast.with(creature(
                        DUMMY,
                        Json.Obj.EMPTY.with("death", death).with("look", Json.Obj.EMPTY.with("clothes", "#c8563c"))))
                : cast;
    }

    private static SourceFile creature(String name, Json.Obj json) {
        return SourceFile.of(name + FileFormat.CREATURE.suffix(), FileFormat.CREATURE, json);
    }

    /** A lane one tile wide, so that nobody can walk around the body. */
    private static SourceFile stage(String victim) {
        Json.Obj legend = Json.Obj.EMPTY;
        StringBuilder row = new StringBuilder();
        for (int x = 0; x < LENGTH; x++) {
            Json.Obj tile = Json.Obj.EMPTY.with("height", 0.3 * Math.max(0, Math.min(5, x - 4)));
            legend = legend.with(
                    Character.toString('a' + x),
                    x == FENCE ? tile.with("kind", "wall").with("low", Json.of(true)) : tile);
            row.append((char) ('a' + x));
        }
        return SourceFile.of(
                "",
                WorldSchema.KIND,
                Json.Obj.EMPTY
                        .with("legend", legend)
                        .with("tiles", Json.of(List.of(Json.of(row.toString()))))
                        .with("populationCap", MOST_CREATURES)
                        .with("creatures", Json.of(List.of(placed(victim, FENCE - 0.9), placed(PASSER, FENCE - 2.7)))));
    }

    private static Json placed(String creature, double x) {
        return Json.Obj.EMPTY.with("creature", creature).with("at", Positions.write(new Point(x, 0.5)));
    }
}
