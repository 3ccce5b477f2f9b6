package dev.deadwood.core.verb;

import static dev.deadwood.core.expression.Routine.live;
import static dev.deadwood.core.expression.Routine.parameter;
import static dev.deadwood.core.expression.Routine.property;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.declaration.EventType;
import dev.deadwood.core.declaration.Vocabulary;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Frame;
import dev.deadwood.core.expression.Routine;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Combat;
import dev.deadwood.core.life.Environment;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.Phase;
import dev.deadwood.core.value.Type;
import java.util.List;

/** What trees can name of creatures and items, wherever they stand. */
public final class LifeVocabulary {
    private static final Routine.Parameter ENTITY = parameter("entity", Type.ENTITY);
    private static final Routine.Parameter ITEM = parameter("item", Type.TEXT);
    private static final Routine.Parameter SLOT = parameter("slot", GearSlot.TYPE);
    private static final Routine.Parameter TAG = parameter("tag", Type.TEXT);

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
                        ConditionVerbs.SET_ON,
                        ConditionVerbs.ADD_MODIFIER,
                        ConditionVerbs.REMOVE_MODIFIER,
                        ConditionVerbs.MOUNT,
                        ConditionVerbs.DISMOUNT,
                        ItemVerbs.EQUIP,
                        ItemVerbs.UNEQUIP,
                        ItemVerbs.WEAR,
                        ItemVerbs.MARK,
                        ItemVerbs.DROP,
                        ItemVerbs.PICK_UP,
                        ItemVerbs.PLAY_SOUND,
                        ItemVerbs.SHOW_EFFECT))
                .withEvents(List.of(
                        new EventType(Combat.HURT, Type.ENTITY, "The creature lost health. It carries the attacker.")))
                .withTypes(vocabulary.types().with(List.of(GearSlot.TYPE, Environment.DIFFICULTY)))
                .withProperties(properties())
                .withProperties(GearSlot.ALL.stream()
                        .map(slot -> property(
                                slot.toString(),
                                Type.TEXT,
                                "The name of the item in this slot; empty if there is none.",
                                Readings.text(being -> itemIn(being, slot))))
                        .toList())
                .withFunctions(functions());
    }

    /** The property through which expressions read an attribute, given its index among the project's. */
    public static Routine attribute(String name, int index) {
        return property(
                name,
                Type.NUMBER,
                "An attribute, with its modifiers; 0 for a creature that lacks it.",
                Readings.number(being -> being.stats().attribute(index)));
    }

    /** The property through which expressions read a variable, given its index among the project's. */
    public static Routine variable(String name, Type type, int index) {
        return property(
                name, type, "A variable; blank for a creature that lacks it.", use -> Readings.variable(use, index));
    }

    private static List<Routine> properties() {
        return List.of(
                property(
                        "alive",
                        Type.BOOL,
                        "Whether it is in the world and has not died.",
                        Readings.bool(Being::isAlive)),
                property(
                        "dying",
                        Type.BOOL,
                        "Whether it has died and its body is still there.",
                        Readings.bool(being -> being.phase() == Phase.DYING)),
                property("health", Type.NUMBER, "The health that it has left.", Readings.number(Being::health)),
                property(
                        Creature.MAX_HEALTH,
                        Type.NUMBER,
                        "The attribute that every creature has.",
                        Readings.number(being -> being.stats().maxHealth())),
                property(
                        "creature",
                        Type.TEXT,
                        "The name of its creature file.",
                        Readings.text(being -> being.creature().name())),
                property("label", Type.TEXT, "The name that this one was given, if any.", Readings.text(Being::label)),
                property(
                        "born",
                        Type.NUMBER,
                        "The time at which it spawned, so that its age is time() - self.born.",
                        Readings.number(being -> being.origin().time() / 1e6)),
                property("width", Type.NUMBER, "Metres across its body.", Readings.number(being -> being.width())),
                property(
                        "height",
                        Type.NUMBER,
                        "Metres from its feet to its top.",
                        Readings.number(being -> being.stats().height())),
                property(
                        "eyeHeight",
                        Type.NUMBER,
                        "Metres from its feet to its eyes.",
                        Readings.number(being -> being.stats().get(Measure.EYE_HEIGHT))),
                property(
                        "ridingOffset",
                        Type.NUMBER,
                        "Metres above its mount's back at which it sits.",
                        Readings.number(being -> being.stats().get(Measure.RIDING_OFFSET))),
                property("flying", Type.BOOL, "Whether it flies.", Readings.bool(Being::isAloft)),
                property("burning", Type.BOOL, "Whether it is on fire.", Readings.bool(Being::isBurning)),
                property("mount", Type.ENTITY, "What it rides.", Readings.number(Being::mount)),
                property("rider", Type.ENTITY, "What rides it.", Readings.number(Being::rider)));
    }

    private static List<Routine> functions() {
        return List.of(
                live(
                        "hasTag",
                        Type.BOOL,
                        "Whether the entity's creature has this tag.",
                        use -> {
                            Code.Ref tag = use.argument(1).reference();
                            return Readings.test(
                                    use,
                                    (being, frame) -> being.creature().tags().contains((String) tag.get(frame)));
                        },
                        ENTITY,
                        TAG),
                live(
                        "equipped",
                        Type.TEXT,
                        "The name of the item in a slot; empty if there is none.",
                        use -> {
                            Code.Ref slot = use.argument(1).reference();
                            return Readings.text(
                                    use, (being, frame) -> itemIn(being, GearSlot.named((String) slot.get(frame))));
                        },
                        ENTITY,
                        SLOT),
                live(
                        "hasMark",
                        Type.BOOL,
                        "Whether the item in a slot has been given this mark.",
                        use -> Readings.test(use, (being, frame) -> {
                            Gear gear = being.equipment()
                                    .get(GearSlot.named((String) use.argument(1).evaluate(frame)));
                            return gear != null
                                    && gear.marks()
                                            .contains((String) use.argument(2).evaluate(frame));
                        }),
                        ENTITY,
                        SLOT,
                        parameter("mark", Type.TEXT)),
                live(
                        "itemSlot",
                        GearSlot.TYPE,
                        "The slot in which an item goes.",
                        ofItem((item, use, frame) -> item.slot().toString()),
                        ITEM),
                live(
                        "itemRank",
                        Type.NUMBER,
                        "How good an item is; 0 for none.",
                        ofItem((item, use, frame) -> item.rank()),
                        ITEM),
                live(
                        "itemHasTag",
                        Type.BOOL,
                        "Whether an item has this tag.",
                        ofItem((item, use, frame) ->
                                item.tags().contains((String) use.argument(1).evaluate(frame))),
                        ITEM,
                        TAG));
    }

    @FunctionalInterface
    private interface ItemReading {
        Object of(ItemType item, Routine.Use use, Frame frame);
    }

    private static Routine.Maker ofItem(ItemReading reading) {
        return use -> {
            Life life = use.scope().service(Life.class);
            Type type = use.routine().result();
            return Code.unboxing(type, frame -> {
                ItemType item =
                        life.bestiary().items().get((String) use.argument(0).evaluate(frame));
                return item == null ? type.blank() : reading.of(item, use, frame);
            });
        };
    }

    private static String itemIn(Being being, GearSlot slot) {
        Gear gear = being.equipment().get(slot);
        return gear == null ? "" : gear.item();
    }
}
