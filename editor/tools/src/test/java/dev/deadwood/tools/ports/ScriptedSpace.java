package dev.deadwood.tools.ports;

import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SafetyLimit;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.GameProject;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Spawners;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A field with a little of everything, which the other engines' tests have too, and Java's trace of a project on it. */
final class ScriptedSpace extends OpenField {
    private static final Point DOOR = new Point(6, 6);
    private static final int MOST_LINES = 20_000;

    private final List<String> lines = new ArrayList<>();
    private int tick;
    private boolean doorStands = true;

    /** Thrown when reactions feed on each other, and the case would take too long. */
    static final class Runaway extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private ScriptedSpace() {
        super(1.0 / 20);
    }

    static List<String> trace(GameProject project, Json.Obj plan, JavaEngine engine) {
        ScriptedSpace stage = new ScriptedSpace();
        LifeSimulation life = new LifeSimulation(stage, (int) plan.number("seed", 0), 1);
        project.loadInto(life, engine.prepare(gameBindings(life)));
        life.content().creatures().values().stream()
                .filter(kind -> kind.creature().brain() != null)
                .forEach(kind -> engine.loaded(kind.program()));
        life.births.capAt((int) plan.number("cap", 0));
        life.onEvent(stage::note);
        life.spawners.use(plan.texts("rules").stream()
                .map(rule -> new Spawners.Spawner(rule, Optional.empty(), Optional.empty()))
                .toList());
        for (Json.Obj each : plan.objects("creatures")) {
            life.births.spawn(
                    each.text("creature"),
                    new Point(
                            each.object("at").number("x", 0), each.object("at").number("y", 0)),
                    each.text("rule"),
                    being -> {});
        }
        for (; stage.tick < plan.number("ticks", 0); stage.tick++) {
            life.watchWith(id -> engine.watcherIn(stage.tick));
            life.tick(stage.tick / 20.0);
            if (stage.tick % 10 == 9) {
                life.beings().forEach(being -> stage.lines.add(describe(being, life)));
                life.props
                        .all()
                        .forEach(prop ->
                                stage.lines.add(row(prop.id(), prop.kind(), prop.what(), prop.amount(), prop.at())));
            }
        }
        return stage.lines;
    }

    /** One of each thing that a game can bind. */
    private static GameLinker<SimulatedBeing> gameBindings(LifeSimulation life) {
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
                        life.births.spawn("bat", DOOR, "", bat -> {});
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
                .numberProperty("serial", being -> being.id() * 2)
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
                List.of(facts.getOrDefault("x", Double.NaN), facts.getOrDefault("y", Double.NaN))));
    }

    private static String describe(SimulatedBeing it, LifeSimulation life) {
        Json.Obj saved = life.condition.save(it);
        return row(
                it.id(),
                it.creature().name(),
                ((SimulatedBeing) it).phase(),
                new Point(it.x(), it.y()),
                new Point(it.facingX(), it.facingY()),
                it.health(),
                it.mount(),
                it.isBurning(),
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

    private static String row(Object... items) {
        return show(List.of(items));
    }

    /** Numbers that are not small and whole are shown by their bits. */
    private static String show(Object value) {
        if (value instanceof Number given) {
            double number = given.doubleValue();
            return Double.isNaN(number) || (number == Math.floor(number) && Math.abs(number) < 1e9)
                    ? Values.text(number)
                    : HexFormat.of().toHexDigits(Double.doubleToLongBits(number));
        }
        if (value instanceof List<?> items) {
            return items.stream().map(ScriptedSpace::show).collect(Collectors.joining(" ", "[", "]"));
        }
        if (value instanceof Point point) {
            return row(point.x(), point.y());
        }
        if (value instanceof Entity entity) {
            return show(entity.id());
        }
        return value instanceof Enum<?> named ? named.name().toLowerCase(Locale.ROOT) : value.toString();
    }

    @Override
    public String difficulty() {
        return tick < 60 ? "hard" : "normal";
    }

    @Override
    public String date() {
        return "10-31";
    }

    @Override
    public double hour() {
        return tick / 20.0;
    }

    @Override
    public double daylight() {
        return tick % 200 < 150 ? 0 : 1;
    }

    @Override
    public boolean hasRoof(double x, double y) {
        return y < 4;
    }

    @Override
    public boolean hasDoor(double x, double y) {
        return doorStands && Point.length(DOOR.x() - x, DOOR.y() - y) < 3;
    }

    @Override
    public double waterDepth(double x, double y) {
        return x < 3 ? 2 : 0;
    }

    @Override
    public List<Point> places(String tag) {
        return tag.isEmpty() ? List.of() : List.of(DOOR, new Point(2, 9), new Point(13, 3));
    }

    @Override
    public boolean canStand(double x, double y, double width) {
        return y < 10 || Math.abs(x - 10) > width + 0.5;
    }

    @Override
    public Area bounds() {
        return new Area(0, 0, 16, 16);
    }

    @Override
    public boolean canSee(Being being, Being other) {
        return (being.x() < 12) == (other.x() < 12);
    }

    @Override
    public Point obstacle(Being being) {
        return hasDoor(being.x(), being.y()) ? DOOR : Point.NOWHERE;
    }

    @Override
    public void setAnimation(Being being, String flag, boolean on) {
        lines.add("animate " + being.id() + " " + flag + " " + on);
    }

    @Override
    public void breakDoor(double x, double y) {
        doorStands = false;
    }
}
