package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.value.Entity;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and changes a creature's list of contacts. */
public final class Contacts {
    /** An awareness this close to 0 or 1 has reached it, so that rounding does not add a look. */
    static final double TINY = 1e-9;

    private Contacts() {}

    public static @Nullable Contact find(List<Contact> contacts, long id) {
        for (int i = 0; i < contacts.size(); i++) {
            if (contacts.get(i).id() == id) {
                return contacts.get(i);
            }
        }
        return null;
    }

    /**
     * The living contact that matters most, among those that are noticed or those that are not. It is the one with the greatest
     * awareness, then one in view, then the nearest, then the oldest.
     */
    public static @Nullable Contact foremost(SimulatedBeing being, boolean noticed) {
        Contact best = null;
        for (int i = 0; i < being.contacts.size(); i++) {
            Contact each = being.contacts.get(i);
            if (each.noticed() == noticed
                    && being.life.entities.isAlive(each.id())
                    && (best == null || mattersMore(being, each, best))) {
                best = each;
            }
        }
        return best;
    }

    static double filled(double awareness, double more) {
        return awareness + more >= 1 - TINY ? 1 : awareness + more;
    }

    /** If the memory overflows, the contact with the least awareness goes, which may be the new one. Those in view go last. */
    static void add(List<Contact> contacts, Contact contact, int memory) {
        contacts.add(contact);
        while (contacts.size() > memory) {
            contacts.remove(Collections.min(
                    contacts, Comparator.comparing(Contact::visible).thenComparingDouble(Contact::awareness)));
        }
    }

    static Json write(Contact contact) {
        return ExactJson.object(
                "id",
                new Entity(contact.id()),
                "at",
                contact.at(),
                "sensedAt",
                contact.sensedAt(),
                "sense",
                contact.sense(),
                "awareness",
                contact.awareness(),
                "noticed",
                contact.noticed(),
                "visible",
                contact.visible());
    }

    static Contact read(Saved saved) {
        return new Contact(
                saved.at("id").id(),
                saved.at("at").point(),
                saved.at("sensedAt").whole(),
                saved.at("sense").text(),
                saved.at("awareness").number(),
                saved.at("noticed").flag(),
                saved.at("visible").flag());
    }

    private static boolean mattersMore(SimulatedBeing being, Contact one, Contact other) {
        if (one.awareness() != other.awareness()) {
            return one.awareness() > other.awareness();
        }
        if (one.visible() != other.visible()) {
            return one.visible();
        }
        return being.position().distanceTo(one.at()) < being.position().distanceTo(other.at());
    }
}
