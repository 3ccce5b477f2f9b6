package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.compile.expression.FunctionType.live;
import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;
import static dev.deadwood.core.internal.compile.expression.FunctionType.property;

import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import java.util.List;

/** The properties and functions through which expressions read items. */
final class ItemFunctions {
    private static final FunctionType.Parameter ENTITY = parameter("entity", Type.ENTITY);
    private static final FunctionType.Parameter ITEM = parameter("item", Type.TEXT);
    private static final FunctionType.Parameter SLOT = parameter("slot", ItemSchema.SLOT_TYPE);
    private static final FunctionType.Parameter TAG = parameter("tag", Type.TEXT);

    private ItemFunctions() {}

    static List<FunctionType> properties() {
        return GearSlot.ALL.stream()
                .map(slot -> property(
                        slot.toString(),
                        Type.TEXT,
                        "The name of the item in this slot; empty if there is none.",
                        CreatureProperties.text(being -> itemIn(being, slot))))
                .collect(toList());
    }

    static List<FunctionType> functions() {
        return List.of(
                live(
                        "equipped",
                        Type.TEXT,
                        "The name of the item in a slot; empty if there is none.",
                        use -> {
                            Evaluator.Ref slot = use.argument(1).reference();
                            return CreatureProperties.text(
                                    use, (being, run) -> itemIn(being, ItemSchema.slotNamed((String) slot.get(run))));
                        },
                        ENTITY,
                        SLOT),
                live(
                        "hasMark",
                        Type.BOOL,
                        "Whether the item in a slot has been given this mark.",
                        use -> CreatureProperties.test(use, (being, run) -> {
                            Gear gear = being.equipment().get(ItemSchema.slotNamed((String)
                                    use.argument(1).evaluate(run)));
                            return gear != null
                                    && gear.marks()
                                            .contains((String) use.argument(2).evaluate(run));
                        }),
                        ENTITY,
                        SLOT,
                        parameter("mark", Type.TEXT)),
                live(
                        "itemSlot",
                        ItemSchema.SLOT_TYPE,
                        "The slot in which an item goes.",
                        ofItem((item, use, run) -> item.slot().toString()),
                        ITEM),
                live(
                        "itemRank",
                        Type.NUMBER,
                        "The rank in the item's file, for comparing items; 0 for none.",
                        ofItem((item, use, run) -> item.rank()),
                        ITEM),
                live(
                        "itemHasTag",
                        Type.BOOL,
                        "Whether an item has this tag.",
                        ofItem((item, use, run) ->
                                item.tags().contains((String) use.argument(1).evaluate(run))),
                        ITEM,
                        TAG));
    }

    @FunctionalInterface
    private interface ItemReading {
        Object of(ItemType item, FunctionCode.Use use, RunState run);
    }

    private static FunctionCode ofItem(ItemReading reading) {
        return use -> {
            LifeSimulation life = use.service(LifeSimulation.class);
            Type type = use.result();
            return Evaluator.unboxing(type, run -> {
                ItemType item =
                        life.content().items().get((String) use.argument(0).evaluate(run));
                return item == null ? type.blank() : reading.of(item, use, run);
            });
        };
    }

    private static String itemIn(SimulatedBeing being, GearSlot slot) {
        Gear gear = being.equipment().get(slot);
        return gear == null ? "" : gear.item();
    }
}
