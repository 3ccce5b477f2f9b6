package dev.deadwood.core.internal.compile.declaration;

/** What a literal text can name. */
public enum NameKind {
    CREATURE,
    CREATURE_ID,
    TAG,
    LABEL,
    ATTRIBUTE,
    MODIFIER,
    SAVED_KEY,
    ITEM,
    ITEM_TAG,
    MARK,
    PLACE_TAG,
    CAUSE,
    EVENT,
    NODE,
    STATE,
    SPAWN_RULE,
    PROJECTILE,
    EFFECT,
    FACTION,
    TOKEN,
    SENSE,

    /** That of a strike. */
    SHAPE,
    /** An actor, effect or sound of the game's. */
    ASSET,
    LOG_MESSAGE,
    LIMIT
}
