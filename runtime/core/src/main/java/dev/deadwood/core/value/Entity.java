package dev.deadwood.core.value;

/** Something in the game, known by the id that the game gave it. Ids are not negative. */
public record Entity(int id) {
    public static final int NONE_ID = -1;
    public static final Entity NONE = new Entity(NONE_ID);
}
