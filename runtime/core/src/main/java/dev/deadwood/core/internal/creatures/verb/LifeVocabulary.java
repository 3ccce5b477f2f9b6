package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.compile.expression.FunctionType.live;
import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;
import static dev.deadwood.core.internal.compile.expression.FunctionType.property;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.creatures.system.CombatSystem;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.Phase;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import java.util.List;

/** What trees can name of creatures and items, wherever they stand. */
public final class LifeVocabulary {
    public static final Type.Choice DIFFICULTY = new Type.Choice("difficulty", List.of("easy", "normal", "hard"));

    private static final FunctionType.Parameter ENTITY = parameter("entity", Type.ENTITY);
    private static final FunctionType.Parameter ITEM = parameter("item", Type.TEXT);
    private static final FunctionType.Parameter SLOT = parameter("slot", ItemSchema.SLOT_TYPE);
    private static final FunctionType.Parameter TAG = parameter("tag", Type.TEXT);

    private LifeVocabulary() {}

    public static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(
                        HealthVerbs.DAMAGE,
                        HealthVerbs.HEAL,
                        HealthVerbs.IGNITE,
                        HealthVerbs.SUICIDE,
                        HealthVerbs.DESPAWN,
                        BirthVerbs.SPAWN,
                        BirthVerbs.CONVERT,
                        StatsVerbs.SET_ON,
                        StatsVerbs.ADD_MODIFIER,
                        StatsVerbs.REMOVE_MODIFIER,
                        StatsVerbs.MOUNT,
                        StatsVerbs.DISMOUNT,
                        ItemVerbs.EQUIP,
                        ItemVerbs.UNEQUIP,
                        ItemVerbs.WEAR,
                        ItemVerbs.MARK,
                        ItemVerbs.DROP,
                        ItemVerbs.PICK_UP,
                        ItemVerbs.PLAY_SOUND,
                        ItemVerbs.SHOW_EFFECT))
                .withEvents(List.of(new EventType(
                        CombatSystem.HURT, Type.ENTITY, "The creature lost health. It carries the attacker.")))
                .withTypes(vocabulary.types().with(List.of(ItemSchema.SLOT_TYPE, LifeVocabulary.DIFFICULTY)))
                .withProperties(properties())
                .withProperties(GearSlot.ALL.stream()
                        .map(slot -> property(
                                slot.toString(),
                                Type.TEXT,
                                "The name of the item in this slot; empty if there is none.",
                                CreatureProperties.text(being -> itemIn(being, slot))))
                        .collect(toList()))
                .withFunctions(functions());
    }

    /** The property through which expressions read an attribute, given its index among the project's. */
    public static FunctionType attribute(String name, int index) {
        return property(
                name,
                Type.NUMBER,
                "An attribute, with its modifiers; 0 for a creature that lacks it.",
                CreatureProperties.number(being -> being.stats().attribute(index)));
    }

    /** The property through which expressions read a variable, given its index among the project's. */
    public static FunctionType variable(String name, Type type, int index) {
        return property(
                name,
                type,
                "A variable; blank for a creature that lacks it.",
                use -> CreatureProperties.variable(use, index));
    }

    private static List<FunctionType> properties() {
        return List.of(
                property(
                        "alive",
                        Type.BOOL,
                        "Whether it is in the world and has not died.",
                        CreatureProperties.bool(SimulatedBeing::isAlive)),
                property(
                        "dying",
                        Type.BOOL,
                        "Whether it has died and its body is still there.",
                        CreatureProperties.bool(being -> being.phase() == Phase.DYING)),
                property(
                        "health",
                        Type.NUMBER,
                        "The health that it has left.",
                        CreatureProperties.number(SimulatedBeing::health)),
                property(
                        CreatureConfig.MAX_HEALTH,
                        Type.NUMBER,
                        "The most health that it can have.",
                        CreatureProperties.number(being -> being.stats().maxHealth())),
                property(
                        "creature",
                        Type.TEXT,
                        "The name of its creature file.",
                        CreatureProperties.text(being -> being.creature().name())),
                property(
                        "label",
                        Type.TEXT,
                        "The name that this one was given, if any.",
                        CreatureProperties.text(SimulatedBeing::label)),
                property(
                        "born",
                        Type.NUMBER,
                        "The time at which it spawned, so that its age is time() - self.born.",
                        CreatureProperties.number(being -> being.origin().time() / 1e6)),
                property(
                        "width",
                        Type.NUMBER,
                        "Metres across its body.",
                        CreatureProperties.number(being -> being.width())),
                property(
                        "height",
                        Type.NUMBER,
                        "Metres from its feet to its top.",
                        CreatureProperties.number(being -> being.stats().height())),
                property(
                        "eyeHeight",
                        Type.NUMBER,
                        "Metres from its feet to its eyes.",
                        CreatureProperties.number(being -> being.stats().get(Measure.EYE_HEIGHT))),
                property(
                        "ridingOffset",
                        Type.NUMBER,
                        "Metres above its mount's back at which it sits.",
                        CreatureProperties.number(being -> being.stats().get(Measure.RIDING_OFFSET))),
                property("flying", Type.BOOL, "Whether it flies.", CreatureProperties.bool(SimulatedBeing::isAloft)),
                property(
                        "burning",
                        Type.BOOL,
                        "Whether it is on fire.",
                        CreatureProperties.bool(SimulatedBeing::isBurning)),
                property("mount", Type.ENTITY, "What it rides.", CreatureProperties.number(SimulatedBeing::mount)),
                property("rider", Type.ENTITY, "What rides it.", CreatureProperties.number(SimulatedBeing::rider)));
    }

    private static List<FunctionType> functions() {
        return List.of(
                live(
                        "hasTag",
                        Type.BOOL,
                        "Whether the entity's creature has this tag.",
                        use -> {
                            Evaluator.Ref tag = use.argument(1).reference();
                            return CreatureProperties.test(
                                    use, (being, run) -> being.creature().tags().contains((String) tag.get(run)));
                        },
                        ENTITY,
                        TAG),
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
