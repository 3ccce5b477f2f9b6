package dev.deadwood.core.internal.creatures.system;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.creatures.world.Surroundings;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;

/** One creature's look around, which gives its new contacts. It changes nothing, so creatures can look on several threads. */
final class LookAround implements Surroundings.Filter<List<Contact>> {
    private final LifeSimulation life;
    private final SimulatedBeing viewer;
    private final Sight sight;
    private final double noticeTime;
    private final double forgetTime;
    private final double seconds;

    /** {@code seconds} have passed since its last look. */
    LookAround(LifeSimulation life, SimulatedBeing viewer, RunState run, double seconds) {
        this.life = life;
        this.viewer = viewer;
        this.seconds = seconds;
        sight = new Sight(life, viewer, run);
        noticeTime = viewer.compiledCreature.senses().noticeTime().number(run);
        forgetTime = viewer.compiledCreature.senses().forgetTime().number(run);
    }

    List<Contact> contacts() {
        List<Contact> contacts = new ArrayList<>();
        int visible = 0;
        for (Contact old : viewer.contacts) {
            SimulatedBeing other = life.find(old.id());
            // An edit may have made the two friends.
            if (other == null
                    || !other.isAlive()
                    || viewer.creature().faction().isFriendOf(other.creature().faction())) {
                continue;
            }
            double drained = forgetTime == 0 ? 0 : old.awareness() - seconds / forgetTime;
            if (sight.of(other, old.noticed()) == Sight.Result.SEEN) {
                contacts.add(seen(other, old.awareness(), old.noticed()));
                visible++;
            } else if (drained > Contacts.TINY) {
                contacts.add(
                        new Contact(old.id(), old.at(), old.sensedAt(), old.sense(), drained, old.noticed(), false));
            }
        }
        int memory = viewer.compiledCreature.senses().memory();
        Point eye = viewer.position();
        for (; visible < memory && sight.range(false) > 0; visible++) {
            SimulatedBeing other = life.find(life.surroundings.nearest(
                    viewer.id, eye.x(), eye.y(), eye.z(), sight.range(false), "", this, contacts));
            if (other == null) {
                break;
            }
            Contacts.add(contacts, seen(other, 0, false), memory);
        }
        return List.copyOf(contacts);
    }

    /** Whether it is an enemy in view that is not yet among the contacts. */
    @Override
    public boolean accepts(List<Contact> contacts, Being being) {
        SimulatedBeing other = (SimulatedBeing) being;
        return other.isAlive()
                && viewer.creature().faction().isEnemyOf(other.creature().faction())
                && Contacts.find(contacts, other.id) == null
                && sight.of(other, false) == Sight.Result.SEEN;
    }

    @Override
    public boolean accepts(List<Contact> contacts, long id) {
        return accepts(contacts, requireNonNull(life.find(id)));
    }

    private Contact seen(SimulatedBeing other, double before, boolean wasNoticed) {
        Point at = other.position();
        double needed = noticeTime * viewer.position().distanceTo(at) / sight.range(false);
        double awareness = needed == 0 || wasNoticed ? 1 : Contacts.filled(before, seconds / needed);
        return new Contact(other.id, at, life.now(), "sight", awareness, awareness == 1, true);
    }
}
