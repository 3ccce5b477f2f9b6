package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Delivery;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.MemorySize;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.Slot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Hands out the places in an agent's memory while a program is compiled. */
final class MemoryLayout {
    private final Map<String, ProgramData.Key> keys = new TreeMap<>();
    private final List<Inbox> newInboxes = new ArrayList<>();

    /* These two have those of the base too. */
    private final Map<String, Slot> slots = new HashMap<>();
    private final Map<String, Inbox> inboxes = new HashMap<>();

    private final Map<List<Integer>, Integer> sharedWords = new HashMap<>();
    private int flags;
    private int words;
    private int references;
    private int groups;

    MemoryLayout() {}

    /** One that goes on where a finished one ends. */
    MemoryLayout(MemoryLayout base) {
        slots.putAll(base.slots);
        inboxes.putAll(base.inboxes);
        flags = base.flags;
        words = base.words;
        references = base.references;
    }

    /** The first of several adjacent flags. They lie within one int or, if they are too many, have whole ints to themselves. */
    int flags(int count) {
        if (flags % Integer.SIZE + count > Integer.SIZE) {
            flags = wholeInts(flags);
        }
        int first = flags;
        flags = count > Integer.SIZE ? wholeInts(first + count) : first + count;
        return first;
    }

    int word() {
        return words++;
    }

    /** A new group of tasks that cannot run together. */
    int newGroup() {
        return groups++;
    }

    /** The word at a position among a task's own. All of a group get the same, so an idle task takes no memory. */
    int sharedWord(int group, int position) {
        return sharedWords.computeIfAbsent(List.of(group, position), same -> word());
    }

    /** A blackboard key, under its path as {@link NodeInfo#path(String, String)} makes it. One that the base has keeps its place. */
    Slot key(String path, Type type, Object start) {
        Slot slot = slots.get(path);
        if (slot == null || !slot.type().equals(type)) {
            slot = slot(path, type);
            slots.put(path, slot);
        }
        keys.put(path, new ProgramData.Key(slot, start));
        return slot;
    }

    @Nullable
    Slot slotOf(String path) {
        return slots.get(path);
    }

    /** Where an event arrives. Only events that the program listens for take memory. */
    Inbox inbox(String event, @Nullable Type type, Delivery delivery) {
        return inboxes.computeIfAbsent(event, name -> {
            Inbox inbox = new Inbox(
                    name,
                    flags(1),
                    flags(1),
                    type == null ? null : slot(name, type),
                    type == null ? null : slot(name, type),
                    delivery);
            newInboxes.add(inbox);
            return inbox;
        });
    }

    /** The inboxes of the events that wait until they are read, in the order of their flags. */
    List<Inbox> waitingInboxes() {
        return inboxes.values().stream()
                .filter(inbox -> inbox.delivery() == Delivery.UNTIL_READ)
                .sorted(Comparator.comparingInt(Inbox::arrived))
                .collect(toList());
    }

    boolean hasInbox(String event) {
        return inboxes.containsKey(event);
    }

    List<ProgramData.Key> newKeys() {
        return List.copyOf(keys.values());
    }

    List<Inbox> newInboxes() {
        return List.copyOf(newInboxes);
    }

    MemorySize size() {
        return new MemorySize(flags, words, references);
    }

    private Slot slot(String name, Type type) {
        int size = Slot.words(type);
        Slot slot = new Slot(name, type, size == 0 ? references++ : words);
        words += size;
        return slot;
    }

    private static int wholeInts(int bits) {
        return (bits + Integer.SIZE - 1) / Integer.SIZE * Integer.SIZE;
    }
}
