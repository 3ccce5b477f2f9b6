package dev.deadwood.core.project;

/** The kinds of file that a game reads. A file's kind follows from how its name ends. */
public enum FileKind {
    /** {@code deadwood.json}: constants and formulas. */
    SETTINGS,
    /** {@code .tree.json}: a behavior tree. */
    TREE,
    /** {@code .creature.json}: a kind of creature. */
    CREATURE,
    /** {@code .spawn.json}: a spawn rule. */
    SPAWN,
    /** {@code .death.json}: how a creature dies. */
    DEATH,
    /** {@code .loot.json}: a loot table. */
    LOOT,
    /** {@code .item.json}: a kind of item. */
    ITEM,
    /** {@code .nodes.json}: what the game declares. */
    NODES,

    /** {@code .projectile.json}: a kind of projectile. */
    PROJECTILE,

    /** {@code .effect.json}: a status effect. */
    EFFECT
}
