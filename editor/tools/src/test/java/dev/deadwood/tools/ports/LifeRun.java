package dev.deadwood.tools.ports;

import static dev.deadwood.tools.ports.TraceLines.row;

import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SafetyLimit;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Spawners;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.debug.internal.LifeDebuggee;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs a case that is a project of creatures, in a {@link ScriptedSpace} or a {@link ScriptedGame}. The other engines' tests do the same. */
final class LifeRun {
    private static final int MOST_LINES = 20_000;

    private final Case run;
    private final Json.Obj plan;
    private final JavaEngine engine;
    private final List<String> lines = new ArrayList<>();
    private final ScriptedSpace space = new ScriptedSpace(lines);

    /** Null if the case runs in the space. */
    private final ScriptedGame game;

    private LifeSimulation life;
    private String save = "";

    /** Thrown when reactions feed on each other, and the case would take too long. */
    static final class Runaway extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private LifeRun(Case run, JavaEngine engine) {
        this.run = run;
        this.engine = engine;
        plan = run.plan();
        game = plan.text("world").equals("game") ? new ScriptedGame(space, lines) : null;
    }

    static Trace trace(Case run, JavaEngine engine) {
        return new LifeRun(run, engine).trace();
    }

    private Trace trace() {
        start((int) plan.number("seed", 0), false);
        life.births.capAt((int) plan.number("cap", 0));
        life.spawners.use(plan.texts("rules").stream()
                .map(rule -> new Spawners.Spawner(rule, Optional.empty(), Optional.empty()))
                .toList());
        List<Json.Obj> creatures = plan.objects("creatures");
        for (int i = 0; i < creatures.size(); i++) {
            enter(creatures.get(i), i);
        }
        Runnable endRecording = RecordedCases.record(run, new LifeDebuggee(life));
        for (; space.tick < plan.number("ticks", 0); space.tick++) {
            replaceState();
            if (plan.flag("scheduled")) {
                schedule();
            }
            life.watchWith(id -> engine.watcherIn(space.tick));
            life.tick(space.tick / 20.0);
            if (game != null) {
                playGame();
            }
            if (space.tick % 10 == 9) {
                life.beings().forEach(being -> lines.add(describe(being)));
                life.props
                        .all()
                        .forEach(prop -> lines.add(row(prop.id(), prop.kind(), prop.what(), prop.amount(), prop.at())));
                life.projectiles
                        .all()
                        .forEach(shot ->
                                lines.add(row(shot.id(), shot.kind(), shot.at(), shot.direction(), shot.pierced())));
                life.strikes
                        .all()
                        .forEach(strike -> lines.add(row(
                                strike.attacker(),
                                strike.node(),
                                strike.zone().origin(),
                                strike.zone().direction(),
                                strike.hit())));
            }
        }
        endRecording.run();
        return new Trace(lines, save);
    }

    /** Makes a new Life. The edited project has no exported source. */
    private void start(int seed, boolean isEdited) {
        life = game == null
                ? new LifeSimulation(space, seed, 1)
                : new LifeSimulation(Facades.unwrap(game.world()), seed);
        if (isEdited) {
            run.editedProject().loadInto(life, gameBindings());
        } else {
            run.bundleProject().loadInto(life, engine.prepare(gameBindings()));
            life.content().creatures().values().stream()
                    .filter(kind -> kind.creature().brain() != null)
                    .forEach(kind -> engine.loaded(kind.program()));
        }
        life.onEvent(this::note);
        if (game != null) {
            game.onDamage = (victim, amount) -> life.combat.reportDamage(life.find(victim), null, amount, "echo");
        }
    }

    /** In a game, the first is adopted with no brain, and every other one after it with one. */
    private void enter(Json.Obj creature, int index) {
        Json.Obj at = creature.object("at");
        Point place = new Point(at.number("x", 0), at.number("y", 0), at.number("z", 0));
        if (game != null && index % 2 == 0) {
            life.births.adopt(
                    game.add(place), creature.text("creature"), creature.text("rule"), index > 0, being -> {});
        } else {
            life.births.spawn(creature.text("creature"), place, creature.text("rule"), being -> {});
        }
    }

    /** A save goes into a new Life, which has the edited project if the reload falls in the same tick. The others load Java's save. */
    private void replaceState() {
        boolean reloads = space.tick == plan.number("reloadAt", -1);
        if (space.tick == plan.number("saveAt", -1)) {
            byte[] bytes = life.save(Json.Obj.EMPTY);
            save = new String(bytes, StandardCharsets.UTF_8);
            life.restart(0);
            start(12345, reloads);
            life.loadSave(LifeSimulation.openSave("save", bytes));
        } else if (reloads) {
            run.editedProject().loadInto(life, gameBindings());
        }
    }

    private void schedule() {
        List<SimulatedBeing> all = life.beings();
        for (int i = 0; i < all.size(); i++) {
            if (space.tick % 30 == 5) {
                life.brains.thinkEvery(all.get(i), 1 + (i + space.tick / 30) % 4);
            }
            if (space.tick % 15 == 0) {
                life.brains.setPaused(all.get(i), (i + space.tick / 15) % 5 == 0);
            }
        }
    }

    /** The game moves its walkers, and now and then damages a creature by itself, or takes a prop. */
    private void playGame() {
        game.move();
        if (space.tick % 17 == 3) {
            life.beings().stream()
                    .filter(being -> being.isAlive() && game.owns(being.id()))
                    .findFirst()
                    .ifPresent(being -> game.damage(being.id(), Entity.NONE_ID, 2, "trap"));
        }
        if (space.tick % 13 == 7) {
            life.props.all().stream()
                    .findFirst()
                    .flatMap(prop -> life.props.take(prop.id(), 1))
                    .ifPresent(taken -> lines.add("took " + row(taken.id(), taken.amount())));
        }
    }

    /** One of each thing that a game can bind. */
    private GameLinker<SimulatedBeing> gameBindings() {
        return new GameLinker<SimulatedBeing>()
                .condition("lucky", call -> call.random(0) < call.number("odds"))
                .action("measure", call -> {
                    if (call.random(1) < 0.1) {
                        throw new IllegalStateException("clumsy");
                    }
                    SimulatedBeing self = call.self();
                    if (call.random(2) < 0.05) {
                        life.combat.hurt(self, null, 1, "haste");
                    }
                    if (call.random(3) < 0.05) {
                        life.order(self, () -> life.combat.hurt(self, null, 1, "patience"));
                    }
                    if (call.random(4) < 0.01) {
                        life.births.spawn("bat", ScriptedSpace.DOOR, "", bat -> {});
                    }
                    call.set("into", call.x("place") + call.seconds());
                    return call.self().isAlive();
                })
                .task("work", new Task<>() {
                    @Override
                    public int slots() {
                        return 1;
                    }

                    @Override
                    public Status tick(Call<SimulatedBeing> call) {
                        call.setSlot(0, call.slot(0) + 1);
                        return call.slot(0) < call.number("ticks") ? Status.RUNNING : Status.SUCCESS;
                    }
                })
                .node("backwards", site -> {
                    List<CompiledNode> children = site.node().children();
                    return children.get(children.size() - 1)::tick;
                })
                .numberProperty("serial", being -> (double) (being.id() * 2))
                .numberFunction("jitter", call -> call.number("around") + call.random(0));
    }

    private void note(LifeEvent event) {
        Map<Object, Object> facts = new HashMap<>();
        event.details()
                .members()
                .forEach((name, value) -> facts.put(
                        name,
                        value instanceof Json.Num number
                                ? (Object) number.value().doubleValue()
                                : ((Json.Str) value).value()));
        if (lines.size() > MOST_LINES || SafetyLimit.REACTIONS.name().equals(facts.get("what"))) {
            throw new Runaway();
        }
        lines.add(row(
                event.tick(),
                event.kind(),
                event.entity(),
                facts.getOrDefault("target", facts.getOrDefault("killer", -1)),
                event.kind() == LifeEvent.Kind.FAULT
                        ? ""
                        : facts.getOrDefault("what", facts.getOrDefault("cause", facts.getOrDefault("message", ""))),
                facts.getOrDefault("amount", facts.getOrDefault("damage", 0)),
                List.of(
                        facts.getOrDefault("x", Double.NaN),
                        facts.getOrDefault("y", Double.NaN),
                        facts.getOrDefault("z", 0))));
    }

    private String describe(SimulatedBeing it) {
        Json.Obj saved = life.condition.save(it);
        return row(
                it.id(),
                it.creature().name(),
                it.phase(),
                it.position(),
                new Point(it.facingX(), it.facingY()),
                it.health(),
                it.mount(),
                it.isBurning(),
                it.velocity(),
                it.squad(),
                it.contacts().stream()
                        .map(each -> row(
                                each.id(), each.at(), each.sense(), each.awareness(), each.noticed(), each.visible()))
                        .toList(),
                it.effects().stream()
                        .map(each -> row(each.effect(), each.stacks(), each.next(), each.source()))
                        .toList(),
                it.claims().stream().map(each -> row(each.token(), each.node())).toList(),
                it.agent().runningNodes().stream().map(NodeInfo::path).toList(),
                life.content().attributes().stream().map(it.stats()::attribute).toList(),
                it.compiledCreature().variables().keySet().stream().map(it::get).toList(),
                GearSlot.ALL.stream()
                        .map(it.equipment()::get)
                        .map(gear ->
                                gear == null ? row() : row(gear.item(), gear.wear(), gear.dropChance(), gear.marks()))
                        .toList(),
                row(
                        it.opacity(),
                        it.deathProgress(),
                        it.isIndexed(),
                        it.collidesWithCreatures(),
                        it.collidesWithObstacles(),
                        it.isAloft(),
                        it.tiltsWithGround()),
                it.dying() == null ? row() : it.dying().hitDirection(),
                it.compiledCreature().saved().stream()
                        .filter(key -> saved.get(key.key()) != null)
                        .map(key -> row(
                                key.key(),
                                key.holdsNumbers()
                                        ? key.read(saved).orElseThrow()
                                        : it.agent().get(key.variable().name())))
                        .toList());
    }
}
