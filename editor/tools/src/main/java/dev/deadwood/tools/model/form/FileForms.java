package dev.deadwood.tools.model.form;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.creatures.config.DeathSchema;
import dev.deadwood.core.internal.creatures.config.StatsCalculator;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.model.edit.WorldEntry;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldSchema;
import java.util.List;

/** The order and the groups of each kind of file's form. What a designer changes most comes first. */
final class FileForms {

    private static final Field HEALTH = Field.optional(
                    CreatureConfig.MAX_HEALTH,
                    Shape.computed(Type.NUMBER).atLeast(0.01),
                    say("The health with which it spawns. Expressions read it as self.maxHealth.")
                            .template())
            .preset(StatsCalculator.DEFAULT_MAX_HEALTH);

    private static final Field SPEED = Field.optional(
            CreatureConfig.SPEED,
            Shape.computed(Type.NUMBER).atLeast(0),
            say("Its trees read this as self.speed, as for the speed of a Move to node.")
                    .template());

    private FileForms() {}

    static List<FormRow> of(SourceProject project, SourceFile file) {
        FormBuilder form = new FormBuilder(project, file.path());
        FileFormat kind = file.kind();
        Shape.Group schema = kind.schema();
        if (kind.equals(FileFormat.TREE)) {
            form.fields(Pointer.TOP, schema, 0, "note");
            form.strays(Pointer.TOP, schema.leading(), 0);
            return form.rows;
        }
        if (kind.equals(FileFormat.CREATURE)) {
            creature(form, project, file);
        } else if (kind.equals(FileFormat.ITEM)) {
            form.section(say("Basics"), "slot", "tags", "rank", "durability", "lifeSpan");
            form.fields(Pointer.TOP, schema, 0, "look");
        } else if (kind.equals(FileFormat.PROJECTILE)) {
            form.section(say("Flight"), "speed", "lifeSpan", "radius", "pierce");
            form.section(say("On a hit"), "damage", "knockBack", "effect", "blastRadius", "hits", "onHit");
            form.section(say("Aim"), "count", "spread", "lead", "homing");
            form.fields(Pointer.TOP, schema, 0, "look");
        } else if (kind.equals(FileFormat.EFFECT)) {
            form.section(say("Basics"), "duration", "stacking", "maxStacks", "immuneTags", "colour");
            form.section(say("While it lasts"), "stuns", "speedFactor", "modifiers");
            form.section(say("At each interval"), "interval", "damage", "heal");
            form.section(say("Reactions"), "onStart", "onInterval", "onEnd");
        } else if (kind.equals(FileFormat.LOOT)) {
            form.fields(Pointer.TOP, schema, 0, "pools");
            form.section(say("Experience and equipment"), "experience", "equipmentChance", "slotChances");
        } else if (kind.equals(FileFormat.DEATH)) {
            death(form);
        } else if (kind.equals(FileFormat.SPAWN)) {
            spawn(form);
        } else if (kind.equals(WorldSchema.KIND)) {
            world(form, file.json());
        } else if (kind.equals(FileFormat.NODES)) {
            form.fields(Pointer.TOP, schema, 0, "nodes", "events", "enums", "types", "properties", "functions");
        } else if (kind.equals(ScenarioSchema.KIND)) {
            form.section(say("Basics"), "note", "world", "seconds", "seed", "seeds");
            form.fields(Pointer.TOP, schema, 0, "expect", "measure", "inputs", "setup");
        }
        form.remainingFields();
        return form.rows;
    }

    private static void creature(FormBuilder form, SourceProject project, SourceFile file) {
        Shape.Group schema = CreatureSchema.FILE;
        Pointer speed = Pointer.of("attributes", CreatureConfig.SPEED);
        form.rows.add(FormRow.Heading.section(say("Basics"), true, 0));
        form.field(Pointer.of("attributes", CreatureConfig.MAX_HEALTH), say("Health"), HEALTH, 1);
        form.field(speed, say("Speed"), SPEED, 1);
        if (speed.get(file.json()) != null && !isSpeedRead(project)) {
            form.rows.add(
                    new FormRow.Note(say("No tree reads this yet. Set a Move to node's speed to self.speed."), 1));
        }
        form.fields(Pointer.TOP, schema, 1, "brain", "extends", "tags", "death");
        form.fields(Pointer.TOP, schema, 0, "look", "senses");
        form.foldedSection(say("Faction and squad"), "faction", "friendlyTo", "neutralTo", "squad", "squadRank");
        form.fields(
                Pointer.TOP,
                schema,
                0,
                "parameters",
                "attributes",
                "reactions",
                "onEvent",
                "variables",
                "modifiers",
                "body",
                "sounds");
    }

    /** A search of the text is enough for a hint, and quick enough for each edit. */
    private static boolean isSpeedRead(SourceProject project) {
        return project.files().stream().anyMatch(file -> readsSpeed(file.json()));
    }

    private static boolean readsSpeed(Json json) {
        if (json instanceof Json.Obj object) {
            return object.members().values().stream().anyMatch(FileForms::readsSpeed);
        }
        if (json instanceof Json.Arr list) {
            return list.items().stream().anyMatch(FileForms::readsSpeed);
        }
        return json instanceof Json.Str text && text.value().contains("." + CreatureConfig.SPEED);
    }

    private static void death(FormBuilder form) {
        form.section(say("Timing"), DeathSchema.ENABLE, DeathSchema.DESPAWN_DELAY, DeathSchema.LIFE_SPAN);
        form.fields(Pointer.TOP, DeathSchema.FILE, 0, "spawnLoot", "spawnActor", "spawnFx", "playSound");
        form.section(
                say("Animation and fade"),
                DeathSchema.CAN_PLAY_ANIM,
                DeathSchema.ANIM_AS_DURATION,
                DeathSchema.ANIM_LENGTH,
                DeathSchema.CAN_FADE_OUT,
                DeathSchema.FADE_OUT_DELAY);
        form.section(
                say("The body"),
                DeathSchema.CAN_FALL_DOWN,
                DeathSchema.FORCE_GROUND_ALIGNMENT,
                DeathSchema.NO_AGENT_COLLISION,
                DeathSchema.NO_AGENT_COLLISION_DELAY,
                DeathSchema.NO_OBSTACLE_COLLISION,
                DeathSchema.EXCLUDE_FROM_HASH_GRID);
        form.section(say("Suicide"), DeathSchema.INSTANT_REMOVAL, DeathSchema.NO_SPAWN_ON_SUICIDE);
    }

    private static void spawn(FormBuilder form) {
        form.section(say("What spawns"), "creature", "onSpawn", "cap", "creatures");
        form.section(say("Timing"), "delay", "interval", "groupSize", "respawnDelay", "repeatAfter", "waves");
        form.section(say("Conditions"), "when", "minPlayerDistance", "maxPlayerDistance");
        form.section(say("Where"), "spread", "points", "area");
    }

    private static void world(FormBuilder form, Json.Obj json) {
        form.section(say("Basics"), "note", "difficulty", "date", "hour", "dayLength", "populationCap");
        form.fields(
                Pointer.TOP,
                WorldSchema.KIND.schema(),
                0,
                "constants",
                "spawners",
                "crowds",
                "items",
                "places",
                "routes",
                "legend");
        List<Json> placed = json.list("creatures");
        form.rows.add(new FormRow.Heading("creatures", say("Creatures"), "", null, placed.size(), false, 0));
        for (int i = 0; i < placed.size(); i++) {
            Pointer at = PlacementEdits.placement(i);
            form.rows.add(
                    FormRow.Heading.item(FormBuilder.named(new WorldEntry(at, at.object(json)).name()), at, false, 1));
            form.group(at, WorldSchema.PLACEMENT, 2);
        }
        // These two are edited on the map.
        form.omit("creatures");
        form.omit("tiles");
    }
}
