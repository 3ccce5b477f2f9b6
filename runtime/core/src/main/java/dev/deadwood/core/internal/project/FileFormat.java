package dev.deadwood.core.internal.project;

import dev.deadwood.core.internal.compile.declaration.DeclarationSchema;
import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.creatures.config.DeathSchema;
import dev.deadwood.core.internal.creatures.config.EffectSchema;
import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.creatures.config.LootSchema;
import dev.deadwood.core.internal.creatures.config.ProjectileSchema;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.creatures.config.SpriteSchema;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.run.Linker;
import java.util.List;
import java.util.Optional;

/** A kind of project file: how its name ends, and its fields. */
public record FileFormat(String name, String suffix, Shape.Group schema) {
    /** The setting that says how often a game ticks. */
    public static final Field TICK_RATE = Field.optional(
                    "tickRate",
                    Shape.NUMBER.whole().between(1, 1000).in("Hz"),
                    "How many times a second the preview ticks. Set it to your game's rate.")
            .preset(Linker.DEFAULT_TICK_RATE);

    /** The setting that names the game's own code for the preview. */
    public static final Field PLUGIN = Field.optional(
            "plugin",
            Shape.TEXT,
            "A jar with the game's own code for the preview, as a path from the project's folder. It runs only once you have trusted it.");

    public static final FileFormat SETTINGS = new FileFormat(
            "settings",
            "deadwood.json",
            Shape.group(
                    Field.FORMAT,
                    Field.optional(
                            "world",
                            Shape.Text.WORLD_NAME,
                            "The world that is shown first. Left out: the one named after the folder, else the first."),
                    TICK_RATE,
                    PLUGIN,
                    Field.optional(
                            "constants",
                            new Shape.MapOf(Shape.Open.OPEN),
                            "Named values that every expression in the project can use."),
                    Field.optional(
                            "formulas",
                            new Shape.MapOf(Shape.Text.FORMULA),
                            "Named expressions that every other expression can use. Each is computed for the creature that uses it."),
                    SpriteSchema.EFFECTS));
    public static final FileFormat TREE = of("tree", TreeSchema.FILE);
    public static final FileFormat NODES = of("nodes", DeclarationSchema.FILE);
    public static final FileFormat CREATURE = of("creature", CreatureSchema.FILE);

    public static final FileFormat SPAWN = of("spawn", SpawnSchema.FILE);
    public static final FileFormat DEATH = of("death", DeathSchema.FILE);
    public static final FileFormat LOOT = of("loot", LootSchema.FILE);
    public static final FileFormat ITEM = of("item", ItemSchema.FILE);

    public static final FileFormat PROJECTILE = of("projectile", ProjectileSchema.FILE);
    public static final FileFormat EFFECT = of("effect", EffectSchema.FILE);

    /** The kinds that a game reads. */
    public static final List<FileFormat> CORE =
            List.of(SETTINGS, TREE, CREATURE, SPAWN, DEATH, LOOT, ITEM, PROJECTILE, EFFECT, NODES);

    public static FileFormat of(String name, Shape.Group schema) {
        return new FileFormat(name, "." + name + ".json", schema);
    }

    /** The kind of the file at {@code path}, which has forward slashes. The case of its ending does not matter. */
    public static Optional<FileFormat> find(String path, List<FileFormat> kinds) {
        return kinds.stream().filter(kind -> kind.matches(path)).findFirst();
    }

    /** The name by which other files refer to the file at {@code path}. */
    public String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1, path.length() - suffix.length());
    }

    private boolean matches(String path) {
        return suffix.startsWith(".")
                ? path.regionMatches(true, path.length() - suffix.length(), suffix, 0, suffix.length())
                : path.equals(suffix);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FileFormat kind && kind.name.equals(name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
