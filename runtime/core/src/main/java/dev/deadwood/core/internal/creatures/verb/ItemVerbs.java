package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.ArgumentRole;
import dev.deadwood.core.internal.compile.declaration.NameKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.creatures.config.ItemSchema;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.Origin;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The verbs that handle items. */
final class ItemVerbs {
    private static final String CATEGORY = "Items and effects";
    private static final Field ITEM = required("item", Shape.computed(Shape.Text.ITEM_NAME), "The item.");
    private static final Field SLOT =
            required("slot", Shape.computed(ItemSchema.SLOT_TYPE), "The slot.").preset("mainHand");
    private static final Field DROP_CHANCE = optional(
            "dropChance",
            Shape.computed(Type.NUMBER).between(0, 1),
            "How likely it is to drop on death. Left out: as the loot table says.");

    static final NodeType EQUIP = NodeType.named("equip", NodeKind.ACTION, CATEGORY)
            .title("Equip {item}[ in {slot}]")
            .icon("shield-outline")
            .help("Gives a creature a new item, in place of what it had in that slot.")
            .argument(ITEM)
            .argument(optional("slot", SLOT.shape(), "Where it goes. Left out: the item's own slot."))
            .argument(DROP_CHANCE)
            .argument(DeferredAction.WHO)
            .withCode(DeferredAction.of(site -> {
                Evaluator.Ref item = site.argument("item").reference();
                Expression slot = site.arguments().get("slot");
                Evaluator.Num dropChance = site.number("dropChance", -1);
                return (run, life, who) -> {
                    ItemType type = life.content().item((String) item.get(run));
                    GearSlot place = slot == null ? type.slot() : ItemSchema.slotNamed((String) slot.evaluate(run));
                    Gear gear = Gear.of(type.name()).droppingAt(dropChance.number(run));
                    return () -> life.condition.equip(who, place, gear);
                };
            }));

    static final NodeType UNEQUIP = NodeType.named("unequip", NodeKind.ACTION, CATEGORY)
            .title("Empty {slot}")
            .help("Takes away what is in a slot. Fails if it is empty.")
            .argument(SLOT)
            .argument(DeferredAction.WHO)
            .withCode(DeferredAction.of(site -> changing(site, run -> (life, gear) -> null), ItemVerbs::emptySlot));

    static final NodeType WEAR = NodeType.named("wearItem", NodeKind.ACTION, CATEGORY)
            .title("Wear {slot} down by {amount}")
            .help(
                    "Uses up some of an equipped item's durability. With none left, the item breaks. Fails if the slot is empty.")
            .argument(SLOT)
            .argument(optional("amount", Shape.computed(Type.NUMBER).atLeast(0), "How much durability it loses.")
                    .preset(1))
            .argument(DeferredAction.WHO)
            .withCode(DeferredAction.of(
                    site -> {
                        Evaluator.Num amount = site.number("amount");
                        return changing(site, run -> {
                            double wear = amount.number(run);
                            return (life, gear) -> {
                                double durability = life.content().items().containsKey(gear.item())
                                        ? life.content().item(gear.item()).durability()
                                        : 0;
                                if (durability == 0) {
                                    return gear;
                                }
                                return gear.wear() + wear >= durability ? null : gear.worn(wear);
                            };
                        });
                    },
                    ItemVerbs::emptySlot));

    static final NodeType MARK = NodeType.named("markItem", NodeKind.ACTION, CATEGORY)
            .title("Mark {slot} as {mark}")
            .help("Marks an item, for example as enchanted. The mark stays with it. Fails if the slot is empty.")
            .argument(SLOT)
            .argument(required("mark", Shape.computed(Type.TEXT), "The mark.").preset("enchanted"))
            .argument(DeferredAction.WHO)
            .introducesName("mark", NameKind.MARK)
            .withCode(DeferredAction.of(
                    site -> {
                        Evaluator.Ref mark = site.argument("mark").reference();
                        return changing(site, run -> {
                            String text = (String) mark.get(run);
                            return (life, gear) -> gear.marked(text);
                        });
                    },
                    ItemVerbs::emptySlot));

    static final NodeType DROP = NodeType.named("dropItem", NodeKind.ACTION, CATEGORY)
            .title("Drop[ {count}] {item}")
            .help("Puts new items on the ground at the creature's feet.")
            .argument(ITEM)
            .argument(optional("count", Shape.computed(Type.NUMBER).whole().between(0, 1_000_000), "How many.")
                    .preset(1))
            .withCode(DeferredAction.of(site -> {
                Evaluator.Ref item = site.argument("item").reference();
                Evaluator.Num count = site.number("count");
                return (run, life, self) -> {
                    Gear gear =
                            Gear.of(life.content().item((String) item.get(run)).name());
                    int number = (int) count.number(run);
                    return () -> life.props.drop(Origin.of(self), gear, number, self.position());
                };
            }));

    static final NodeType PICK_UP = NodeType.named("pickUp", NodeKind.ACTION, CATEGORY)
            .title("Pick up {item}")
            .help(
                    "Equips an item that lies within a metre of the body, and drops what was in its slot. Fails if there is none.")
            .argument(ITEM)
            .argument(DROP_CHANCE)
            .withCode(DeferredAction.of(
                    site -> {
                        Evaluator.Ref item = site.argument("item").reference();
                        Evaluator.Num dropChance = site.number("dropChance", -1);
                        return (run, life, self) -> {
                            String name = (String) item.get(run);
                            double chance = dropChance.number(run);
                            return life.props.reachable(self, name).isPresent()
                                    ? () -> life.props.pickUp(self, name, chance)
                                    : null;
                        };
                    },
                    ItemVerbs::nothingToPickUp));

    static final NodeType PLAY_SOUND = NodeType.named("playSound", NodeKind.ACTION, CATEGORY)
            .title("Play {sound}")
            .icon("volume-high")
            .help("Plays a sound where the creature is. The preview shows it as a caption.")
            .argument(required(
                            "sound",
                            Shape.computed(Type.TEXT),
                            "The name of one of the creature's sounds, or else an asset.")
                    .preset("ambient"))
            .argument(optional("volume", Shape.computed(Type.NUMBER).between(0, 100), "How loud.")
                    .preset(1))
            .introducesName("sound", NameKind.ASSET)
            .role("sound", ArgumentRole.SOUND)
            .withCode(DeferredAction.of(site -> {
                Evaluator.Ref sound = site.argument("sound").reference();
                Evaluator.Num volume = site.number("volume");
                return (run, life, self) -> {
                    String name = (String) sound.get(run);
                    double loudness = volume.number(run);
                    return () -> life.props.play(self, name, loudness);
                };
            }));

    static final NodeType SHOW_EFFECT = NodeType.named("showEffect", NodeKind.ACTION, CATEGORY)
            .title("Show {asset}[ at {at}]")
            .icon("creation")
            .help("Makes an effect appear for a while.")
            .argument(required("asset", Shape.computed(Type.TEXT), "What the game calls it.")
                    .preset("smoke"))
            .argument(optional("at", Shape.computed(Type.POINT), "Where it appears.")
                    .preset("=self"))
            .argument(optional("seconds", Shape.computed(Type.NUMBER).atLeast(0).in("s"), "How long it lasts.")
                    .preset(1))
            .introducesName("asset", NameKind.ASSET)
            .role("asset", ArgumentRole.PICTURE)
            .withCode(DeferredAction.of(site -> {
                Evaluator.Ref asset = site.argument("asset").reference();
                Evaluator.Pos at = site.argument("at").point();
                Evaluator.Num seconds = site.number("seconds");
                return (run, life, self) -> {
                    String name = (String) asset.get(run);
                    Point place = at.point(run);
                    double length = seconds.number(run);
                    return () -> life.props.show(
                            Origin.of(self), Prop.Kind.EFFECT, name, 1, place, length, Optional.empty());
                };
            }));

    private ItemVerbs() {}

    static Vocabulary addTo(Vocabulary vocabulary) {
        return vocabulary
                .withNodes(List.of(EQUIP, UNEQUIP, WEAR, MARK, DROP, PICK_UP, PLAY_SOUND, SHOW_EFFECT))
                .withProperties(ItemFunctions.properties())
                .withFunctions(ItemFunctions.functions());
    }

    /** What becomes of an item; null if it is gone. */
    @FunctionalInterface
    private interface Change {
        @Nullable
        Gear of(LifeSimulation life, Gear gear);
    }

    /** A plan that changes the item in the slot that the node names. */
    private static DeferredAction.Plan changing(CodeSite site, Function<RunState, Change> planner) {
        Evaluator.Ref slot = site.argument("slot").reference();
        return (run, life, who) -> {
            GearSlot place = ItemSchema.slotNamed((String) slot.get(run));
            Change change = planner.apply(run);
            return !who.equipment().containsKey(place)
                    ? null
                    : () -> Optional.ofNullable(who.equipment().get(place))
                            .ifPresent(gear -> life.condition.equip(who, place, change.of(life, gear)));
        };
    }

    private static DeferredAction.Refusal emptySlot(CodeSite site) {
        Evaluator.Ref slot = site.argument("slot").reference();
        return (run, life, who) -> say("{0} has nothing in the slot `{1}`", Reasons.who(who), slot.get(run));
    }

    private static DeferredAction.Refusal nothingToPickUp(CodeSite site) {
        Evaluator.Ref item = site.argument("item").reference();
        return (run, life, self) -> say("No {0} lies within a metre of its body", item.get(run));
    }
}
