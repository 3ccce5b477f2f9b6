package dev.deadwood.tools.bundle;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.attribute.Modifier;
import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.death.DeathConfig;
import dev.deadwood.core.death.DeathSpawn;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.loot.LootTable;
import dev.deadwood.core.spawn.Schedule;
import dev.deadwood.core.spawn.SpawnRule;
import dev.deadwood.core.species.Anatomy;
import dev.deadwood.core.species.Bestiary;
import dev.deadwood.core.species.Species;
import dev.deadwood.core.value.Point;
import dev.deadwood.core.value.Type;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes the parts of a bundle that are not trees. */
final class ConfigRows {
    private ConfigRows() {}

    static Row creature(Species species, Bestiary bestiary, ProgramRow program) {
        Creature creature = species.creature();
        Anatomy anatomy = species.anatomy();
        return new Row()
                .put("name", creature.name())
                .put("id", creature.id())
                .put("kinds", creature.kinds().stream())
                .put("tags", creature.tags().stream().sorted())
                .put(
                        "sounds",
                        new TreeMap<>(creature.sounds())
                                .entrySet().stream()
                                        .map(sound -> new Row()
                                                .put("name", sound.getKey())
                                                .put("asset", sound.getValue())))
                .put("usualWidth", species.usualWidth())
                .put("killCredit", creature.killCredit())
                .put(
                        "variables",
                        species.variables().entrySet().stream()
                                .map(variable -> new Row()
                                        .put("name", variable.getKey())
                                        .put("key", program.key(variable.getValue()))
                                        .put(
                                                "start",
                                                program.expression(
                                                        species.starts().get(variable.getKey())))))
                .put(
                        "attributes",
                        bestiary.vocabulary().terms().attributes().stream()
                                .map(name -> new Row()
                                        .put("start", program.expression(anatomy.written(name)))
                                        .put(
                                                "min",
                                                program.expression(Expression.constant(
                                                        Type.NUMBER,
                                                        anatomy.range(name).min())))
                                        .put(
                                                "max",
                                                program.expression(Expression.constant(
                                                        Type.NUMBER,
                                                        anatomy.range(name).max())))))
                .put(
                        "body",
                        Measure.ALL.stream()
                                .filter(measure -> measure.group().equals("body"))
                                .map(measure -> ProgramRow.named(
                                        measure.field().name(), program.expression(anatomy.written(measure)))))
                .put(
                        "modifiers",
                        anatomy.innate().stream()
                                .map(innate -> modifier(innate.modifier())
                                        .put("amount", program.expression(innate.amount()))
                                        .put("while", program.expression(innate.holds()))))
                .put(
                        "reactions",
                        creature.reactions().keySet().stream()
                                .map(trigger ->
                                        program.reflex(trigger.toString(), requireNonNull(species.reaction(trigger)))))
                .put(
                        "onSpawn",
                        bestiary.rules().keySet().stream()
                                .flatMap(rule -> Stream.ofNullable(species.onSpawn(rule))
                                        .map(reflex -> program.reflex(rule, reflex))))
                .put(
                        "saved",
                        species.saved().stream()
                                .map(saved -> new Row()
                                        .put("name", saved.key())
                                        .put("key", program.key(saved.variable()))
                                        .put("storage", saved.storage())
                                        .put("when", program.expression(saved.when()))
                                        .put("alsoRead", saved.alsoRead().stream())))
                .put("death", death(species.death()))
                .put("program", program.finish());
    }

    private static Row death(DeathConfig death) {
        return new Row()
                .put("enable", death.enable())
                .put("despawnDelay", death.despawnDelay())
                .put("canFadeOut", death.canFadeOut())
                .put("fadeOutDelay", death.fadeOutDelay())
                .put("canPlayAnim", death.canPlayAnim())
                .put("animAsDuration", death.animAsDuration())
                .put("animLength", death.animLength())
                .put("lifeSpan", death.lifeSpan())
                .put("excludeFromHashGrid", death.excludeFromHashGrid())
                .put("canFallDown", death.canFallDown())
                .put("disableCollisionWithAgent", death.disableCollisionWithAgent())
                .put("disableCollisionWithAgentDelay", death.disableCollisionWithAgentDelay())
                .put("disableCollisionWithObstacles", death.disableCollisionWithObstacles())
                .put("instantRemovalOnSuicide", death.instantRemovalOnSuicide())
                .put("disableDeathSpawnOnSuicide", death.disableDeathSpawnOnSuicide())
                .put("forceGroundAlignment", death.forceGroundAlignment())
                .put(
                        "spawns",
                        death.spawns().stream()
                                .map(entry -> new Row()
                                        .put(
                                                "kind",
                                                entry.isCreature()
                                                        ? "creature"
                                                        : entry.kind().name().toLowerCase(Locale.ROOT))
                                        .put("index", entry.index())
                                        .put("what", entry.what())
                                        .put("offset", point(entry.offset()))
                                        .put("delay", entry.delay())
                                        .put(
                                                "amount",
                                                entry.kind() == DeathSpawn.Kind.SOUND
                                                        ? entry.volume()
                                                        : entry.quantity())
                                        .put("lifeSpan", entry.lifeSpan())
                                        .put("attached", entry.attached())
                                        .put("despawnWithParent", entry.despawnWithParent())));
    }

    static Row item(ItemType item) {
        return new Row()
                .put("name", item.name())
                .put("id", item.id())
                .put("tags", item.tags().stream().sorted())
                .put("slot", item.slot().toString())
                .put("rank", item.rank())
                .put("durability", item.durability())
                .put("lifeSpan", item.lifeSpan())
                .put(
                        "modifiers",
                        item.modifiers().stream().map(each -> modifier(each).put("amount", each.amount())));
    }

    static Row loot(String name, LootTable table, ProgramRow program) {
        return new Row()
                .put("name", name)
                .put(
                        "pools",
                        table.pools().stream()
                                .map(pool -> new Row()
                                        .put("killedByPlayer", pool.killedByPlayer())
                                        .put("killer", pool.killer())
                                        .put("minLooting", pool.minLooting())
                                        .put("when", program.expression(pool.when()))
                                        .put("chance", program.expression(pool.chance()))
                                        .put("rolls", program.expression(pool.rolls()))
                                        .put(
                                                "entries",
                                                pool.entries().stream()
                                                        .map(entry -> new Row()
                                                                .put("item", entry.item())
                                                                .put("weight", entry.weight())
                                                                .put("when", program.expression(entry.when()))
                                                                .put("min", program.expression(entry.min()))
                                                                .put(
                                                                        "max",
                                                                        program.expression(entry.max()
                                                                                .orElse(entry.min())))))))
                .put("experience", program.expression(table.experience()))
                .put("slotChances", GearSlot.ALL.stream().map(slot -> program.expression(table.chance(slot))))
                .put("program", program.finish());
    }

    static Row spawn(SpawnRule rule, ProgramRow program) {
        Schedule schedule = rule.schedule();
        return new Row()
                .put("name", rule.name())
                .put(
                        "choices",
                        rule.choices().stream()
                                .map(choice -> new Row()
                                        .put("creature", choice.creature())
                                        .put("weight", choice.weight())))
                .put(
                        "area",
                        rule.area().stream()
                                .flatMap(area -> Stream.of(area.left(), area.top(), area.right(), area.bottom())))
                .put("points", rule.points().stream().map(ConfigRows::point))
                .put("spread", rule.spread())
                .put("minPlayerDistance", rule.minPlayerDistance())
                .put(
                        "maxPlayerDistance",
                        Double.isFinite(rule.maxPlayerDistance()) ? rule.maxPlayerDistance() : Row.NONE)
                .put("when", program.expression(rule.when()))
                .put("groupSize", program.expression(rule.groupSize()))
                .put("delay", (double) schedule.delay())
                .put("interval", (double) schedule.interval())
                .put("repeatAfter", (double) schedule.repeatAfter())
                .put(
                        "waves",
                        schedule.waves().stream()
                                .map(wave -> new Row()
                                        .put("at", (double) wave.at())
                                        .put("count", wave.count())
                                        .put("over", (double) wave.over())
                                        .put("creature", wave.creature())))
                .put("cap", rule.cap())
                .put("program", program.finish());
    }

    private static Row modifier(Modifier modifier) {
        return new Row()
                .put("name", modifier.name())
                .put("attribute", modifier.attribute())
                .put("operation", modifier.operation().toString());
    }

    private static Row point(Point point) {
        return new Row().put("x", point.x()).put("y", point.y());
    }
}
