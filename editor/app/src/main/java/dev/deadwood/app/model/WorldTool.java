package dev.deadwood.app.model;

/** What a click or a drag on the world does while it is edited. {@code name} is that of the brush, creature, item, tag, rule or route. */
public record WorldTool(Kind kind, String name) {
    public static final WorldTool PICK = new WorldTool(Kind.PICK, "");

    /** What it places. */
    public enum Kind {
        PICK,
        TILE,
        CREATURE,
        ITEM,
        PLACE,
        SPAWNER,
        ROUTE
    }
}
