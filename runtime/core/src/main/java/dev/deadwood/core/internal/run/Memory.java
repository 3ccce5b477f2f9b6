package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.MemorySize;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;

/** All that changes as an agent runs. The interpreter and generated code both work on these arrays. */
public class Memory {
    private static final Object[] NO_REFERENCES = {};
    private static final long[] NO_CELLS = {};
    private static final int[] NO_FLAGS = {};

    /** 32 to an int, from the lowest bit up. */
    public int[] flags;

    /** Numbers. A bool is 0 or 1, an entity is as {@link EntityIds} says, and a point takes three. */
    public double[] words;

    /** Texts, lists and the game's objects. */
    public Object[] references;

    /** What the game's and the engine's code asked for when the program was linked. */
    long[] cells;

    Memory(MemorySize size, int cellCount) {
        flags = size.flags() == 0 ? NO_FLAGS : new int[(size.flags() + Integer.SIZE - 1) / Integer.SIZE];
        words = new double[size.words()];
        references = size.references() == 0 ? NO_REFERENCES : new Object[size.references()];
        cells = cellCount == 0 ? NO_CELLS : new long[cellCount];
    }

    /** A copy. Empty arrays are shared, which most agents have. */
    Memory(Memory other) {
        flags = other.flags.clone();
        words = other.words.clone();
        references = other.references.length == 0 ? NO_REFERENCES : other.references.clone();
        cells = other.cells.length == 0 ? NO_CELLS : other.cells.clone();
    }

    public final boolean isOn(int flag) {
        return (flags[flag >> 5] & (1 << flag)) != 0;
    }

    public final void turn(int flag, boolean on) {
        if (on) {
            flags[flag >> 5] |= 1 << flag;
        } else {
            flags[flag >> 5] &= ~(1 << flag);
        }
    }

    /** Reads a number, or an entity's word. */
    public final double number(Slot slot) {
        return words[slot.index()];
    }

    /** Writes a number, or an entity's word. */
    public final void setNumber(Slot slot, double value) {
        words[slot.index()] = value;
    }

    public final void setEntity(Slot slot, long id) {
        words[slot.index()] = EntityIds.toWord(id);
    }

    public final void setPoint(Slot slot, double x, double y, double z) {
        words[slot.index()] = x;
        words[slot.index() + 1] = y;
        words[slot.index() + 2] = z;
    }

    /** Reads a value, boxed as {@link Type} describes. */
    public final Object read(Slot slot) {
        Type type = slot.type();
        if (Slot.words(type) == 0) {
            return references[slot.index()];
        }
        double first = words[slot.index()];
        if (type == Type.BOOL) {
            return first != 0;
        }
        if (type == Type.POINT) {
            return new Point(first, words[slot.index() + 1], words[slot.index() + 2]);
        }
        return type == Type.ENTITY ? new Entity(EntityIds.fromWord(first)) : (Object) first;
    }

    /** Writes a boxed value of the slot's type. */
    public final void write(Slot slot, Object value) {
        if (Slot.words(slot.type()) == 0) {
            references[slot.index()] = value;
        } else if (value instanceof Boolean flag) {
            setNumber(slot, flag ? 1 : 0);
        } else if (value instanceof Entity entity) {
            setEntity(slot, entity.id());
        } else if (value instanceof Point point) {
            setPoint(slot, point.x(), point.y(), point.z());
        } else {
            setNumber(slot, (Double) value);
        }
    }

    /** Whether another memory of the same program has an equal value in a slot. */
    final boolean holdsSameAs(Memory other, Slot slot) {
        int size = Slot.words(slot.type());
        for (int i = slot.index(); i < slot.index() + size; i++) {
            if (Double.compare(words[i], other.words[i]) != 0) {
                return false;
            }
        }
        return size > 0 || references[slot.index()].equals(other.references[slot.index()]);
    }

    final void copy(Slot from, Slot to) {
        if (Slot.words(to.type()) == 0) {
            references[to.index()] = references[from.index()];
        } else {
            System.arraycopy(words, from.index(), words, to.index(), Slot.words(to.type()));
        }
    }

    /** Takes the values of a memory of the same size. */
    final void overwriteWith(Memory other) {
        System.arraycopy(other.flags, 0, flags, 0, flags.length);
        System.arraycopy(other.words, 0, words, 0, words.length);
        System.arraycopy(other.references, 0, references, 0, references.length);
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
    }

    final int bytes() {
        return Integer.BYTES * (flags.length + references.length) + Long.BYTES * (words.length + cells.length);
    }

    /** Writes a game's number or id with no allocation, if it fits the slot, and says whether it did. */
    final boolean trySet(Slot slot, double value) {
        boolean fits = slot.type() == Type.NUMBER
                ? !Double.isNaN(value)
                : slot.type() == Type.ENTITY && EntityIds.isExact(value);
        if (fits) {
            setNumber(slot, value);
        }
        return fits;
    }

    final boolean trySet(Slot slot, long value) {
        if (slot.type() == Type.ENTITY && value >= Entity.NONE_ID) {
            setEntity(slot, value);
            return true;
        }
        return trySet(slot, (double) value);
    }
}
