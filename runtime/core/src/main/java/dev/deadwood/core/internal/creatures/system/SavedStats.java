package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The section of a save that holds creatures' stats, modifiers and equipment. */
final class SavedStats {
    private SavedStats() {}

    /** A crowd shares a few sets of stats, so each is written once. */
    static Json write(LifeSimulation life) {
        Map<List<Object>, Integer> indexes = new HashMap<>();
        List<Json> sets = new ArrayList<>();
        List<Json> all = new ArrayList<>();
        for (SimulatedBeing being : life.beings) {
            int index = indexes.computeIfAbsent(List.of(being.creature().name(), being.stats), same -> sets.size());
            if (index == sets.size()) {
                sets.add(ExactJson.object(
                        "variables", being.compiledCreature.variables().keySet(),
                        "maxHealth", being.stats.maxHealth(),
                        "values", being.stats.values()));
            }
            Map<GearSlot, Json> equipment = new TreeMap<>();
            being.equipment.forEach((slot, gear) -> equipment.put(slot, SavedItems.write(gear)));
            all.add(ExactJson.object(
                    "id",
                    new Entity(being.id),
                    "set",
                    index,
                    "modifiers",
                    being.modifiers.stream().map(SavedStats::write).collect(toList()),
                    "equipment",
                    equipment));
        }
        return ExactJson.object("fingerprint", life.content().fingerprint(), "sets", sets, "all", all);
    }

    /** The saved values hold only if the creatures' and items' files are as they were. */
    static void read(Saved section, LoadedBeings beings, CompiledContent content) {
        boolean isEdited = section.at("fingerprint").integer() != content.fingerprint();
        List<Saved> sets = section.at("sets").items();
        beings.forAll(section.at("all"), (saved, draft) -> {
            BeingState being = draft.state;
            being.modifiers = saved.at("modifiers").list(SavedStats::readModifier);
            Map<GearSlot, Gear> equipment = new TreeMap<>();
            for (GearSlot slot : GearSlot.ALL) {
                saved.at("equipment")
                        .at(slot.toString())
                        .optional(SavedItems::readGear)
                        .ifPresent(gear -> equipment.put(slot, gear));
            }
            being.equipment = Collections.unmodifiableMap(equipment);
            Saved set = sets.get((int) saved.at("set").whole(0, sets.size() - 1));
            if (isEdited) {
                draft.former = new FormerStats(
                        Set.copyOf(set.at("variables").list(Saved::text)),
                        set.at("maxHealth").number());
            } else {
                List<Double> values = set.at("values").list(Saved::number);
                being.take(being.compiledCreature
                        .statsCalculator()
                        .withValues(values)
                        .orElseThrow(set::damaged));
            }
        });
    }

    private static Json write(Modifier modifier) {
        return ExactJson.object(
                "name", modifier.name(),
                "attribute", modifier.attribute(),
                "operation", modifier.operation(),
                "amount", modifier.amount());
    }

    private static Modifier readModifier(Saved saved) {
        return new Modifier(
                saved.at("name").text(),
                saved.at("attribute").text(),
                saved.at("operation").oneOf(List.of(Modifier.Operation.values())),
                saved.at("amount").number());
    }
}
