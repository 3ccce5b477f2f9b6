package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.creatures.config.Faction;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.creatures.world.Directions;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Strike;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Locale;

/** The {@code strike} node: an attack with a shape, a wind-up and a recovery. */
public final class StrikeTask extends AimedTask {
    static final String CATEGORY = "Combat";

    private static final Shape.Value SECONDS =
            Shape.computed(Type.NUMBER).between(0, 3600).in("s");
    private static final Shape.Value METRES = SpaceVocabulary.METRES.between(0, 100);

    public static final NodeType TYPE = NodeType.named("strike", NodeKind.TASK, CATEGORY)
            .title("Strike a {range} {shape} at {at} for {damage}")
            .icon("sword-cross")
            .help(
                    "Winds up with a warning on the ground, hits everyone in the shape once, recovers and succeeds. A halt in the wind-up cancels it. Fails if the target is nowhere at the start.")
            .argument(optional("shape", Shape.oneOf("cone", "circle", "line"), "The ground that it covers.")
                    .preset("cone"))
            .argument(optional("at", Shape.computed(Type.POINT), "What it is aimed at: a point or an entity.")
                    .preset("=self.position + self.facing"))
            .argument(optional("range", METRES, "The radius of a cone or a circle, or the length of a line.")
                    .preset(2))
            .argument(optional(
                            "angle",
                            Shape.computed(Type.NUMBER).between(0, 360).in("°"),
                            "How wide a cone is, from edge to edge.")
                    .preset(90))
            .argument(optional("width", METRES, "How wide a line is.").preset(1))
            .argument(optional(
                            "from",
                            Shape.oneOf("self", "target"),
                            "Self: the shape starts at the attacker, and moves with it. Target: it lies on the ground where it was aimed.")
                    .preset("self"))
            .argument(optional(
                            "tracks",
                            Shape.FLAG,
                            "The aim follows the target through the wind-up, which makes it hard to dodge.")
                    .preset(false))
            .argument(optional("windUp", SECONDS, "How long the warning shows before it hits.")
                    .preset(0.5))
            .argument(optional(
                            "active",
                            SECONDS,
                            "How long it goes on hitting those who enter the shape. At 0 it hits for an instant.")
                    .preset(0))
            .argument(optional("recovery", SECONDS, "How long the attacker then needs before the node succeeds.")
                    .preset(0.5))
            .argument(optional("damage", CombatVerbs.AMOUNT, "How much damage it does.")
                    .preset(2))
            .argument(optional("knockBack", METRES, "About how far it knocks a creature back.")
                    .preset(0))
            .argument(optional(
                    "effect",
                    Shape.computed(Shape.Text.EFFECT_NAME),
                    "A status effect that it gives to whoever it hits."))
            .argument(Faction.HITS)
            .alsoFoundAs(say("Melee, area attack, slam, telegraph"))
            .withCode(StrikeTask::new);

    private final LifeSimulation life;
    private final CodeSite site;
    private final Strike.Form form;
    private final boolean followsAttacker;
    private final boolean tracks;

    /* In microseconds. A stun moves the first of these on. */
    private final MemoryCell started;
    private final MemoryCell windUp;
    private final MemoryCell length;

    private StrikeTask(CodeSite site) {
        super(site, "at", false);
        this.site = site;
        life = site.service(LifeSimulation.class);
        form = Strike.Form.valueOf(site.constant("shape").toString().toUpperCase(Locale.ROOT));
        followsAttacker = site.constant("from").equals("self");
        tracks = site.constant("tracks").equals(true);
        started = site.word("started");
        windUp = site.word("windUp");
        length = site.word("length");
    }

    @Override
    protected boolean canAimAt(RunState run, double x, double y, double z) {
        return true;
    }

    @Override
    public void start(RunState run) {
        super.start(run);
        SimulatedBeing self = DeferredAction.self(run);
        Point at = new Point(aimNow(run), run.y(), run.z());
        Strike.Zone zone = new Strike.Zone(
                form,
                followsAttacker ? self.position() : at,
                Directions.alongGround(self.position(), at, self.facing()),
                number(run, "range"),
                number(run, "angle"),
                number(run, "width"),
                followsAttacker);
        long activeFrom = run.now() + Time.micros(number(run, "windUp"));
        long activeUntil = activeFrom + Time.micros(number(run, "active"));
        long until = activeUntil + Time.micros(number(run, "recovery"));
        String effect = site.arguments().containsKey("effect")
                ? (String) site.argument("effect").evaluate(run)
                : "";
        Strike.Impact impact = new Strike.Impact(
                site.constant("hits").toString(),
                target(run),
                number(run, "damage"),
                number(run, "knockBack"),
                effect.isEmpty() ? "" : life.content().effect(effect).name());
        Strike strike = new Strike(
                self.id(),
                node.info().path(),
                zone,
                new Strike.Timing(run.now(), activeFrom, activeUntil, until, false),
                impact,
                List.of());
        started.set(run, run.now());
        windUp.set(run, activeFrom - run.now());
        length.set(run, until - run.now());
        surroundings.face(run, node, at.x(), at.y(), at.z());
        life.order(self, () -> life.strikes.start(self, strike));
    }

    /** Once it has started, it goes on even if its target is gone. */
    @Override
    public Status tick(RunState run) {
        return step(run, aimNow(run), run.y(), run.z());
    }

    @Override
    protected Status step(RunState run, double x, double y, double z) {
        long elapsed = run.now() - started.get(run);
        if (tracks && elapsed > 0 && elapsed < windUp.get(run) && Point.isSomewhere(x, y)) {
            SimulatedBeing self = DeferredAction.self(run);
            surroundings.face(run, node, x, y, z);
            life.order(self, () -> life.strikes.aim(self, node.info().path(), new Point(x, y, z)));
        }
        if (elapsed >= length.get(run)) {
            return Status.SUCCESS;
        }
        if (run.isWatched()) {
            run.note(
                    node,
                    elapsed < windUp.get(run)
                            ? say(
                                    "Winding up, {0} s left",
                                    Values.text((windUp.get(run) - elapsed) / Time.MICROS_A_SECOND))
                            : say(
                                    "It has struck, and ends in {0} s",
                                    Values.text((length.get(run) - elapsed) / Time.MICROS_A_SECOND)));
        }
        return Status.RUNNING;
    }

    @Override
    public void halt(RunState run) {
        SimulatedBeing self = DeferredAction.self(run);
        life.order(self, () -> life.strikes.cancel(self, node.info().path()));
    }

    private double number(RunState run, String argument) {
        return site.number(argument).number(run);
    }
}
