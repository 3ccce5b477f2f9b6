package dev.deadwood.tools.exchange.bundle;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.DeathConfig;
import dev.deadwood.core.internal.creatures.config.DeathSpawn;
import dev.deadwood.core.internal.creatures.config.LootTable;
import dev.deadwood.core.internal.creatures.config.MeasureFields;
import dev.deadwood.core.internal.creatures.config.Schedule;
import dev.deadwood.core.internal.creatures.config.SpawnRule;
import dev.deadwood.core.internal.creatures.config.StatsCalculator;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.value.Point;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes the parts of a bundle that are not trees. */
final class ConfigRows {
    private ConfigRows() {}

    static BundleRow creature(CompiledCreature compiledCreature, CompiledContent content, ProgramRow program) {
        CreatureConfig creature = compiledCreature.creature();
        StatsCalculator statsCalculator = compiledCreature.statsCalculator();
        return new BundleRow()
                .put("name", creature.name())
                .put("id", creature.id())
                .put("kinds", creature.kinds().stream())
                .put("tags", creature.tags().stream().sorted())
                .put(
                        "sounds",
                        new TreeMap<>(creature.sounds())
                                .entrySet().stream()
                                        .map(sound -> new BundleRow()
                                                .put("name", sound.getKey())
                                                .put("asset", sound.getValue())))
                .put("usualWidth", compiledCreature.usualWidth())
                .put("killCredit", creature.killCredit())
                .put(
                        "variables",
                        compiledCreature.variables().entrySet().stream()
                                .map(variable -> new BundleRow()
                                        .put("name", variable.getKey())
                                        .put("key", program.key(variable.getValue()))
                                        .put(
                                                "start",
                                                program.expression(compiledCreature
                                                        .starts()
                                                        .get(variable.getKey())))))
                .put(
                        "attributes",
                        content.vocabulary().projectNames().attributes().stream()
                                .map(name -> new BundleRow()
                                        .put("start", program.expression(statsCalculator.written(name)))
                                        .put(
                                                "min",
                                                program.expression(Expression.constant(
                                                        Type.NUMBER,
                                                        statsCalculator
                                                                .range(name)
                                                                .min())))
                                        .put(
                                                "max",
                                                program.expression(Expression.constant(
                                                        Type.NUMBER,
                                                        statsCalculator
                                                                .range(name)
                                                                .max())))))
                .put(
                        "body",
                        MeasureFields.ALL.stream()
                                .filter(measure -> MeasureFields.group(measure).equals("body"))
                                .map(measure -> ProgramRow.named(
                                        MeasureFields.of(measure).name(),
                                        program.expression(statsCalculator.written(measure)))))
                .put(
                        "modifiers",
                        statsCalculator.innate().stream()
                                .map(innate -> modifier(innate.modifier())
                                        .put("amount", program.expression(innate.amount()))
                                        .put("while", program.expression(innate.holds()))))
                .put(
                        "reactions",
                        creature.reactions().keySet().stream()
                                .map(trigger -> program.instantTree(
                                        trigger.toString(), requireNonNull(compiledCreature.reaction(trigger)))))
                .put(
                        "onSpawn",
                        content.rules().keySet().stream()
                                .flatMap(rule -> Stream.ofNullable(compiledCreature.onSpawn(rule))
                                        .map(instantTree -> program.instantTree(rule, instantTree))))
                .put(
                        "saved",
                        compiledCreature.saved().stream()
                                .map(saved -> new BundleRow()
                                        .put("name", saved.key())
                                        .put("key", program.key(saved.variable()))
                                        .put("storage", saved.storage())
                                        .put("when", program.expression(saved.when()))
                                        .put("alsoRead", saved.alsoRead().stream())))
                .put("death", death(compiledCreature.death()))
                .put("program", program.finish());
    }

    private static BundleRow death(DeathConfig death) {
        return new BundleRow()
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
                                .map(entry -> new BundleRow()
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

    static BundleRow item(ItemType item) {
        return new BundleRow()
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

    static BundleRow loot(String name, LootTable table, ProgramRow program) {
        return new BundleRow()
                .put("name", name)
                .put(
                        "pools",
                        table.pools().stream()
                                .map(pool -> new BundleRow()
                                        .put("killedByPlayer", pool.killedByPlayer())
                                        .put("killer", pool.killer())
                                        .put("minLooting", pool.minLooting())
                                        .put("when", program.expression(pool.when()))
                                        .put("chance", program.expression(pool.chance()))
                                        .put("rolls", program.expression(pool.rolls()))
                                        .put(
                                                "entries",
                                                pool.entries().stream()
                                                        .map(entry -> new BundleRow()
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

    static BundleRow spawn(SpawnRule rule, ProgramRow program) {
        Schedule schedule = rule.schedule();
        return new BundleRow()
                .put("name", rule.name())
                .put(
                        "choices",
                        rule.choices().stream()
                                .map(choice -> new BundleRow()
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
                        Double.isFinite(rule.maxPlayerDistance()) ? rule.maxPlayerDistance() : BundleRow.NONE)
                .put("when", program.expression(rule.when()))
                .put("groupSize", program.expression(rule.groupSize()))
                .put("delay", (double) schedule.delay())
                .put("interval", (double) schedule.interval())
                .put("repeatAfter", (double) schedule.repeatAfter())
                .put(
                        "waves",
                        schedule.waves().stream()
                                .map(wave -> new BundleRow()
                                        .put("at", (double) wave.at())
                                        .put("count", wave.count())
                                        .put("over", (double) wave.over())
                                        .put("creature", wave.creature())))
                .put("cap", rule.cap())
                .put("program", program.finish());
    }

    private static BundleRow modifier(Modifier modifier) {
        return new BundleRow()
                .put("name", modifier.name())
                .put("attribute", modifier.attribute())
                .put("operation", modifier.operation().toString());
    }

    private static BundleRow point(Point point) {
        return new BundleRow().put("x", point.x()).put("y", point.y());
    }
}
