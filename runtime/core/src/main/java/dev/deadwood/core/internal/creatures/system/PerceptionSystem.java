package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.creatures.config.CompiledSenses;
import dev.deadwood.core.internal.creatures.config.Faction;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Senses: what creatures see, hear, feel and are told, and the events that follow. */
public final class PerceptionSystem implements LifeSystem {
    /** The events that a brain gets. The first two carry the other creature, and the last the place. */
    public static final String NOTICED = "noticed";

    public static final String LOST = "lost";
    public static final String HEARD = "heard";

    /** How long a noise stays among the props, for a game or the preview to show. */
    public static final double NOISE_SECONDS = 0.6;

    private static final long STEP_TIME = Time.micros(0.4);
    private static final double STEP_AWARENESS = 0.25;

    /** Slower than this, in metres a second, a creature makes no footsteps. */
    private static final double CREEPING = 0.2;

    /** Creatures take their turns in this many groups, spread over an interval. */
    private static final int GROUPS = 16;

    private final LifeSimulation life;

    /** What one creature's turn has found. {@code contacts} is null if it has not looked. */
    private record Turn(
            SimulatedBeing being,
            List<Contact> before,
            @Nullable List<Contact> contacts,
            double footsteps,
            @Nullable String fault) {}

    PerceptionSystem(LifeSimulation life) {
        this.life = life;
    }

    /** What a creature can see now. It must not be called while trees tick. */
    public Sight sightOf(SimulatedBeing being) {
        return new Sight(life, being, life.condition.frameOf(being));
    }

    /** As {@link #sightOf}, for a node of the creature's running tree. */
    public Sight sightOf(SimulatedBeing being, RunState run) {
        AtomicReference<Sight> sight = new AtomicReference<>();
        run.asOf(being.origin.tick(), frame -> {
            sight.set(new Sight(life, being, frame));
            return 0;
        });
        return requireNonNull(sight.get());
    }

    /** Makes a noise. Those who hear it and are not the source's friends are told where, and its enemies grow aware of it. */
    public void makeNoise(@Nullable SimulatedBeing source, Point at, double range, double awareness) {
        life.together(() -> {
            if (!(range > 0) || !at.isSomewhere()) {
                return;
            }
            life.props.show(Origin.of(source), Prop.Kind.NOISE, "", range, at, NOISE_SECONDS, Optional.empty());
            for (SimulatedBeing listener : perceiversWithin(source, at, range)) {
                boolean isFriend = source != null
                        && listener.creature()
                                .faction()
                                .isFriendOf(source.creature().faction());
                if (!isFriend && hears(listener, at, range)) {
                    life.post(listener, HEARD, at);
                    if (source != null
                            && awareness > 0
                            && listener.creature()
                                    .faction()
                                    .isEnemyOf(source.creature().faction())) {
                        sense(listener, source, at, life.now(), "hearing", awareness);
                    }
                }
            }
        });
    }

    /** Tells the friends within range where another creature was last sensed or, if it never was, where it is. */
    public void alert(SimulatedBeing teller, SimulatedBeing about, double range) {
        life.together(() -> {
            Contact known = Contacts.find(teller.contacts, about.id);
            Point at = known == null ? about.position() : known.at();
            long time = known == null ? life.now() : known.sensedAt();
            for (SimulatedBeing listener : perceiversWithin(teller, teller.position(), range)) {
                Faction side = listener.creature().faction();
                if (listener.compiledCreature.senses().hearsAllies()
                        && side.isFriendOf(teller.creature().faction())
                        && !side.isFriendOf(about.creature().faction())) {
                    sense(listener, about, at, time, "ally", 1);
                }
            }
        });
    }

    /** Changes where a creature believes another to be, if it knows of the other. It is for a debugger that tries out a query. */
    public void moveContact(SimulatedBeing being, long other, Point at) {
        List<Contact> contacts = new ArrayList<>(being.contacts);
        contacts.replaceAll(old -> old.id() != other
                ? old
                : new Contact(other, at, old.sensedAt(), old.sense(), old.awareness(), old.noticed(), old.visible()));
        being.contacts = List.copyOf(contacts);
    }

    @Override
    public String name() {
        return "senses";
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.EFFECTS, this::perceive);
    }

    private void perceive() {
        if (!life.content().needs().senses()) {
            return;
        }
        SimulatedBeing[] all = life.beings.array();
        List<Turn> turns = new ArrayList<>();
        life.ranges()
                .gather(life.beings.size(), (from, to) -> takeTurns(all, from, to))
                .forEach(turns::addAll);
        // All have their new contacts before any tells another.
        for (Turn turn : turns) {
            turn.being().contacts = requireNonNullElse(turn.contacts(), turn.before());
        }
        life.together(() -> {
            for (Turn turn : turns) {
                life.reporter.fault(turn.being(), turn.fault());
                announce(turn.being(), turn.before(), requireNonNullElse(turn.contacts(), turn.before()));
                if (turn.footsteps() > 0) {
                    makeNoise(turn.being(), turn.being().position(), turn.footsteps(), STEP_AWARENESS);
                }
            }
        });
    }

    @Override
    public void damaged(SimulatedBeing victim, SimulatedBeing attacker) {
        CompiledSenses senses = victim.compiledCreature.senses();
        if (senses.perceives()
                && senses.feelsDamage()
                && victim.health() > 0
                && !victim.creature().faction().isFriendOf(attacker.creature().faction())) {
            sense(victim, attacker, attacker.position(), life.now(), "damage", 1);
        }
    }

    @Override
    public void reloaded() {
        life.beings.forEach(this::entered);
    }

    @Override
    public void died(SimulatedBeing being) {
        being.contacts = List.of();
    }

    /** An edit may have taken its senses away. */
    @Override
    public void entered(SimulatedBeing being) {
        if (!being.compiledCreature.senses().perceives() && !being.contacts.isEmpty()) {
            being.contacts = List.of();
        }
    }

    @Override
    public @Nullable Json save() {
        return LifeSystem.unlessEmpty(life.beings.stream()
                .filter(being -> !being.contacts.isEmpty())
                .map(being -> ExactJson.object(
                        "id",
                        new Entity(being.id),
                        "contacts",
                        being.contacts.stream().map(Contacts::write).collect(toList()))));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        if (section.isPresent()) {
            beings.forSome(
                    section,
                    (saved, draft) ->
                            draft.state.contacts = saved.at("contacts").list(Contacts::read));
        }
        return () -> {};
    }

    private List<Turn> takeTurns(SimulatedBeing[] all, int from, int to) {
        Interpreter own = life.newInterpreter();
        List<Turn> turns = new ArrayList<>();
        for (int i = from; i < to; i++) {
            SimulatedBeing being = all[i];
            CompiledSenses senses = being.compiledCreature.senses();
            long sinceLook = senses.perceives() && being.isAlive() ? timeIfDue(being, senses.interval()) : 0;
            boolean steps =
                    senses.hasFootsteps() && being.isAlive() && timeIfDue(being, STEP_TIME) > 0 && isWalking(being);
            if (sinceLook > 0 || steps) {
                RunState run = life.condition.frameOf(being, own);
                List<Contact> contacts = sinceLook > 0
                        ? new LookAround(life, being, run, sinceLook / Time.MICROS_A_SECOND).contacts()
                        : null;
                Turn turn = new Turn(
                        being,
                        being.contacts,
                        contacts,
                        steps ? senses.footsteps().number(run) : 0,
                        own.takeFault());
                if (steps
                        || turn.fault() != null
                        || (contacts != null && !(contacts.isEmpty() && being.contacts.isEmpty()))) {
                    turns.add(turn);
                }
            }
        }
        return turns;
    }

    /** The length of the creature's intervals that have ended in this tick. It follows from the time, so it holds at any tick rate. */
    private long timeIfDue(SimulatedBeing being, long interval) {
        if (interval == 0) {
            return life.tickLength();
        }
        long shifted = life.now() + interval * (being.id % GROUPS) / GROUPS;
        return (Math.floorDiv(shifted, interval) - Math.floorDiv(shifted - life.tickLength(), interval)) * interval;
    }

    private static boolean isWalking(SimulatedBeing being) {
        Point velocity = being.velocity();
        return Point.length(velocity.x(), velocity.y()) >= CREEPING && being.mount == Entity.NONE_ID;
    }

    private boolean hears(SimulatedBeing listener, Point at, double range) {
        CompiledSenses senses = listener.compiledCreature.senses();
        double reach = Math.min(range, evaluate(listener, senses.hearingRange()));
        double distance = listener.position().distanceTo(at);
        return reach > 0
                && distance <= reach
                && (distance <= reach * senses.throughWalls()
                        || life.surroundings.raycast(listener.id, listener.position(), at) == 1);
    }

    /** Reports the fault of this part of a creature's senses, and none that an earlier expression has left. */
    private double evaluate(SimulatedBeing being, Evaluator.Num part) {
        RunState run = life.condition.frameOf(being);
        run.takeFault();
        double value = part.number(run);
        life.reporter.fault(being, run.takeFault());
        return value;
    }

    private List<SimulatedBeing> perceiversWithin(@Nullable SimulatedBeing source, Point at, double range) {
        List<SimulatedBeing> found = life.livingWithin(source, at, range);
        found.removeIf(
                being -> being == source || !being.compiledCreature.senses().perceives());
        return found;
    }

    /** Raises a creature's awareness of another. The place is kept unless it knows a later one. */
    private void sense(SimulatedBeing being, SimulatedBeing other, Point at, long time, String sense, double more) {
        if (!other.isAlive()) {
            return;
        }
        List<Contact> before = being.contacts;
        List<Contact> contacts = new ArrayList<>(before);
        Contact old = Contacts.find(before, other.id);
        double awareness = Contacts.filled(old == null ? 0 : old.awareness(), more);
        if (old == null) {
            Contacts.add(
                    contacts,
                    new Contact(other.id, at, time, sense, awareness, awareness == 1, false),
                    being.compiledCreature.senses().memory());
        } else {
            boolean isNews = !old.visible() && time >= old.sensedAt();
            boolean noticed = old.noticed() || awareness == 1;
            contacts.set(
                    contacts.indexOf(old),
                    isNews
                            ? new Contact(other.id, at, time, sense, awareness, noticed, false)
                            : new Contact(
                                    other.id,
                                    old.at(),
                                    old.sensedAt(),
                                    old.sense(),
                                    awareness,
                                    noticed,
                                    old.visible()));
        }
        being.contacts = List.copyOf(contacts);
        announce(being, before, being.contacts, !sense.equals("ally"));
    }

    private void announce(SimulatedBeing being, List<Contact> before, List<Contact> after) {
        announce(being, before, after, true);
    }

    /** What it was told it does not pass on, or one shout would cross the world. */
    private void announce(SimulatedBeing being, List<Contact> before, List<Contact> after, boolean tellsFriends) {
        for (Contact old : before) {
            if (old.noticed() && Contacts.find(after, old.id()) == null) {
                life.reporter.add(LifeEvent.Kind.LOSE, being, new LifeEvent.Sensing(old.id(), old.sense()));
                life.post(being, LOST, new Entity(old.id()));
            }
        }
        for (Contact contact : after) {
            Contact old = Contacts.find(before, contact.id());
            if (contact.noticed() && (old == null || !old.noticed())) {
                life.reporter.add(LifeEvent.Kind.NOTICE, being, new LifeEvent.Sensing(contact.id(), contact.sense()));
                life.post(being, NOTICED, new Entity(contact.id()));
                double range = tellsFriends
                        ? evaluate(being, being.compiledCreature.senses().alertRange())
                        : 0;
                SimulatedBeing other = life.find(contact.id());
                if (range > 0 && other != null) {
                    alert(being, other, range);
                }
            }
        }
    }
}
