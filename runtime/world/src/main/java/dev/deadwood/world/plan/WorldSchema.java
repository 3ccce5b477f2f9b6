package dev.deadwood.world.plan;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;

import dev.deadwood.core.internal.creatures.config.AreaSchema;
import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.creatures.config.Modifiers;
import dev.deadwood.core.internal.creatures.verb.LifeVocabulary;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Space;
import java.util.List;

/** The fields of a {@code .world.json} file. */
public final class WorldSchema {
    private static final Field CREATURE = required("creature", Shape.Text.CREATURE_NAME, "What stands here.");
    private static final Field AT = required("at", Shape.fixed(Type.POINT), "Metres from the top left corner.")
            .preset(Json.of(List.of(Json.of(1.5), Json.of(1.5))));
    private static final Field RULE =
            optional("rule", Shape.Text.SPAWN_NAME, "A spawn rule for that creature, whose onSpawn tree it runs.");

    public static final Field VARIABLES =
            optional("variables", new Shape.MapOf(Shape.Open.OPEN), "Values for its variables.");
    public static final Field CONSTANTS = optional(
            "constants",
            new Shape.MapOf(Shape.Open.OPEN),
            "Game rules: values that take the place of the project's constants or formulas in this world.");
    public static final Field DIFFICULTY = optional(
                    "difficulty", Shape.fixed(LifeVocabulary.DIFFICULTY), "What difficulty() gives.")
            .preset("normal");
    public static final Field DATE =
            optional("date", Shape.TEXT, "The month and the day, as in 10-31.").preset("06-21");
    public static final Field HOUR = optional(
                    "hour",
                    Shape.NUMBER.between(0, 24),
                    "The time of day at the start. The sun rises from 5 to 7, and sets from 17 to 19.")
            .preset(12);
    public static final Field DAY_LENGTH = optional(
                    "dayLength", Shape.SECONDS, "How long a day and a night take. At 0 the sun stands still.")
            .preset(0);
    public static final Field POPULATION_CAP = optional(
            "populationCap",
            Shape.NUMBER.whole().between(1, WorldPlan.MAX_POPULATION),
            "How many creatures there may be, bodies included. Left out: 5000 more than at the start.");
    static final Field COUNT = optional("count", Shape.NUMBER.whole().between(0, WorldPlan.MAX_POPULATION), "How many.")
            .preset(1);

    public static final Field TILED_ID =
            optional("tiledId", Shape.NUMBER.whole(), "The id of the Tiled object that it was imported from.");
    public static final Field ROUTE = optional(
            "route",
            Shape.TEXT,
            "The name of one of this world's routes. The brain gets its points in its first parameter that is a list of points.");
    public static final Field ROUTES = optional(
            "routes",
            new Shape.ListOf(Shape.group(
                    required("name", Shape.TEXT, "The name by which a creature is given this route.")
                            .preset("patrol"),
                    optional("points", Shape.fixed(new Type.ListOf(Type.POINT)), "Its points, in order."),
                    TILED_ID)),
            "Lines that creatures can be given to follow.");
    public static final Field TILED = optional(
            "tiled",
            new Shape.MapOf(Shape.Open.OPEN),
            "What the last import of a Tiled map brought. The next import uses it to tell what was changed here.");

    static final Field FACING = optional(
                    "facing",
                    Shape.oneOf("right", "downRight", "down", "downLeft", "left", "upLeft", "up", "upRight"),
                    "Which way it looks at the start.")
            .preset("down");

    public static final Shape.Group PLACEMENT = Shape.group(
            CREATURE,
            optional("label", Shape.TEXT, "A name for this creature."),
            AT,
            FACING,
            RULE,
            optional("squad", Shape.TEXT, "The squad that it starts in. Left out: as its creature says."),
            ROUTE,
            CreatureSchema.PARAMETERS,
            VARIABLES,
            optional("modifiers", Modifiers.NAMED, "Changes to its attributes."),
            optional("equipment", ItemSchema.eachSlot(Shape.Text.ITEM_NAME), "What it holds and wears."),
            TILED_ID);

    public static final Shape.Group TILE = Shape.group(
            optional(
                            "kind",
                            Shape.oneOf("ground", "wall", "door", "water"),
                            "A wall blocks movement. A door blocks creatures that cannot open doors, until it is broken.")
                    .preset("ground"),
            optional("low", Shape.FLAG, "A low wall does not block sight.").preset(false),
            optional(
                    "look",
                    Shape.oneOf(
                            "grass",
                            "flowers",
                            "path",
                            "sand",
                            "floor",
                            "crops",
                            "stone",
                            "wood",
                            "tree",
                            "fence",
                            "lamp",
                            "pond",
                            "door",
                            ScenerySchema.LOOK),
                    "Which drawing the preview uses."),
            optional("height", Shape.NUMBER.between(-1000, 1000).in("m"), "The height of the ground.")
                    .preset(0),
            optional("depth", Shape.NUMBER.between(0.01, 1000).in("m"), "How deep water is.")
                    .preset(1),
            optional("roof", Shape.FLAG, "It keeps the sun off.").preset(false),
            optional("light", Shape.NUMBER.between(0, Space.FULL_LIGHT), "The light that it gives off.")
                    .preset(0));

    public static final FileFormat KIND = FileFormat.of(
            "world",
            Shape.group(
                    Field.FORMAT,
                    Field.NOTE,
                    DIFFICULTY,
                    DATE,
                    HOUR,
                    DAY_LENGTH,
                    CONSTANTS,
                    POPULATION_CAP,
                    optional(
                            "legend",
                            new Shape.MapOf(TILE),
                            "What each character of the map stands for, beside . for grass and # for a wall."),
                    optional(
                            "tiles",
                            new Shape.ListOf(Shape.TEXT),
                            "The map: a text for each row, a character for each square metre. Left out: an open field of 32 by 24."),
                    optional(
                            "creatures",
                            new Shape.ListOf(PLACEMENT),
                            "Who is there at the start. Ids follow this order, from 0."),
                    optional(
                            "crowds",
                            new Shape.ListOf(Shape.group(
                                    CREATURE,
                                    COUNT,
                                    RULE,
                                    optional(
                                            "area",
                                            AreaSchema.SHAPE,
                                            "Where they are scattered. Left out: anywhere."))),
                            "Many of one creature, scattered at the start."),
                    optional(
                            "spawners",
                            new Shape.ListOf(
                                    Shape.group(
                                            required("rule", Shape.Text.SPAWN_NAME, "The spawn rule."),
                                            optional(
                                                    "area",
                                                    AreaSchema.SHAPE,
                                                    "Where it spawns in this world. Left out: where the rule says."),
                                            optional(
                                                    "cap",
                                                    Shape.NUMBER.whole().between(0, WorldPlan.MAX_POPULATION),
                                                    "The most creatures from this rule that may be alive in this world, including its crowds. Left out: as the rule says."))),
                            "The spawn rules that are active in this world."),
                    optional(
                            "items",
                            new Shape.ListOf(
                                    Shape.group(required("item", Shape.Text.ITEM_NAME, "The item."), AT, COUNT)),
                            "What lies on the ground at the start."),
                    optional(
                            "places",
                            new Shape.ListOf(Shape.group(
                                    required("tag", Shape.TEXT, "The name by which findPlace looks for it.")
                                            .preset("home"),
                                    AT,
                                    TILED_ID)),
                            "Points of interest."),
                    ROUTES,
                    ScenerySchema.SCENERY,
                    TILED));

    private WorldSchema() {}
}
