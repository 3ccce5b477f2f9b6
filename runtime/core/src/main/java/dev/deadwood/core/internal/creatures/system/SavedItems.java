package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.creatures.config.Loot;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Entity;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Gear, loot and props as a save holds them. */
final class SavedItems {
    private SavedItems() {}

    static Json.Obj write(Gear gear) {
        return ExactJson.object(
                "item", gear.item(), "wear", gear.wear(), "dropChance", gear.dropChance(), "marks", gear.marks());
    }

    static Gear readGear(Saved saved) {
        return new Gear(
                saved.at("item").text(),
                saved.at("wear").number(),
                saved.at("dropChance").number(),
                saved.at("marks").list(Saved::text));
    }

    static Json write(Loot loot) {
        return ExactJson.object(
                "stacks",
                        loot.stacks().stream()
                                .map(stack -> write(stack.gear()).with("count", stack.count()))
                                .collect(toList()),
                "experience", loot.experience(),
                "stripped", loot.stripped());
    }

    static Loot readLoot(Saved saved) {
        return new Loot(
                saved.at("stacks")
                        .list(stack -> new Loot.Stack(
                                readGear(stack), stack.at("count").integer())),
                saved.at("experience").integer(),
                saved.at("stripped").list(slot -> slot.oneOf(GearSlot.ALL)));
    }

    static Json write(Prop prop) {
        return ExactJson.object(
                "id", prop.id(),
                "kind", prop.kind().name().toLowerCase(Locale.ROOT),
                "what", prop.what(),
                "amount", prop.amount(),
                "at", prop.at(),
                "from", prop.from(),
                "until", prop.until() == Long.MAX_VALUE ? null : prop.until(),
                "source", new Entity(prop.source()),
                "tie", prop.tie().map(SavedItems::write),
                "gear", prop.gear().map(SavedItems::write));
    }

    static Prop readProp(Saved saved) {
        Prop.Kind kind = saved.at("kind").oneOf(List.of(Prop.Kind.values()));
        return new Prop(
                saved.at("id").integer(0),
                kind,
                saved.at("what").text(),
                saved.at("amount").number(),
                saved.at("at").point(),
                saved.at("from").whole(),
                saved.at("until").optional(Saved::whole).orElse(Long.MAX_VALUE),
                saved.at("source").entity(),
                saved.at("tie").optional(SavedItems::readTie),
                kind == Prop.Kind.ITEM ? Optional.of(readGear(saved.at("gear"))) : Optional.empty());
    }

    private static Json write(Prop.Tie tie) {
        return ExactJson.object(
                "parent", new Entity(tie.parent()), "offset", tie.offset(), "goesWithParent", tie.goesWithParent());
    }

    private static Prop.Tie readTie(Saved saved) {
        return new Prop.Tie(
                saved.at("parent").id(),
                saved.at("offset").point(),
                saved.at("goesWithParent").flag());
    }
}
