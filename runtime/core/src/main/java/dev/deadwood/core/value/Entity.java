package dev.deadwood.core.value;

/** Something in the game, known by the id that the game gave it. An id is any {@code long} from 0 up. */
public record Entity(long id) {
    public static final int NONE_ID = -1;
    public static final Entity NONE = new Entity(NONE_ID);

    /** Throws an {@link IllegalArgumentException} if the id is negative, and not {@link #NONE_ID}. */
    public Entity {
        if (id < NONE_ID) {
            throw new IllegalArgumentException("An id must not be negative: " + id);
        }
    }
}
