package dev.deadwood.core.verb;

import static dev.deadwood.core.schema.Field.optional;
import static dev.deadwood.core.schema.Field.required;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Point;
import dev.deadwood.core.value.Type;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The verbs that handle items. */
final class ItemVerbs {
    private static final String CATEGORY = "Items and effects";
    private static final Field ITEM = required("item", Shape.computed(Shape.Text.ITEM_NAME), "The item.");
    private static final Field SLOT =
            required("slot", Shape.computed(GearSlot.TYPE), "The slot.").preset("mainHand");
    private static final Field DROP_CHANCE = optional(
            "dropChance",
            Shape.computed(Type.NUMBER).between(0, 1),
            "How likely it is to drop on death. Left out: as the loot table says.");

    static final NodeType EQUIP = NodeType.named("equip", Kind.ACTION, CATEGORY)
            .title("Equip {item}[ in {slot}]")
            .help("Gives a creature a new item, in place of what it had in that slot.")
            .argument(ITEM)
            .argument(optional("slot", SLOT.shape(), "Where it goes. Left out: the item's own slot."))
            .argument(DROP_CHANCE)
            .argument(Deed.WHO)
            .build(Deed.of(site -> {
                Code.Ref item = site.argument("item").reference();
                Expression slot = site.arguments().get("slot");
                Code.Num dropChance = site.number("dropChance", -1);
                return (run, life, who) -> {
                    ItemType type = life.bestiary().item((String) item.get(run));
                    GearSlot place = slot == null ? type.slot() : GearSlot.named((String) slot.evaluate(run));
                    Gear gear = Gear.of(type.name()).droppingAt(dropChance.number(run));
                    return () -> life.condition.equip(who, place, gear);
                };
            }));

    static final NodeType UNEQUIP = NodeType.named("unequip", Kind.ACTION, CATEGORY)
            .title("Empty {slot}")
            .help("Takes away what is in a slot. Fails if it is empty.")
            .argument(SLOT)
            .argument(Deed.WHO)
            .build(Deed.of(site -> changing(site, run -> (life, gear) -> null)));

    static final NodeType WEAR = NodeType.named("wearItem", Kind.ACTION, CATEGORY)
            .title("Wear {slot} down by {amount}")
            .help("Wears an item, which is gone once its durability is used up. Fails if the slot is empty.")
            .argument(SLOT)
            .argument(optional("amount", Shape.computed(Type.NUMBER).atLeast(0), "How much durability it loses.")
                    .preset(1))
            .argument(Deed.WHO)
            .build(Deed.of(site -> {
                Code.Num amount = site.number("amount");
                return changing(site, run -> {
                    double wear = amount.number(run);
                    return (life, gear) -> {
                        double durability = life.bestiary().items().containsKey(gear.item())
                                ? life.bestiary().item(gear.item()).durability()
                                : 0;
                        return durability == 0 ? gear : gear.wear() + wear >= durability ? null : gear.worn(wear);
                    };
                });
            }));

    static final NodeType MARK = NodeType.named("markItem", Kind.ACTION, CATEGORY)
            .title("Mark {slot} as {mark}")
            .help("Marks an item, for example as enchanted. The mark stays with it. Fails if the slot is empty.")
            .argument(SLOT)
            .argument(required("mark", Shape.computed(Type.TEXT), "The mark.").preset("enchanted"))
            .argument(Deed.WHO)
            .build(Deed.of(site -> {
                Code.Ref mark = site.argument("mark").reference();
                return changing(site, run -> {
                    String text = (String) mark.get(run);
                    return (life, gear) -> gear.marked(text);
                });
            }));

    static final NodeType DROP = NodeType.named("dropItem", Kind.ACTION, CATEGORY)
            .title("Drop[ {count}] {item}")
            .help("Puts new items on the ground at the creature's feet.")
            .argument(ITEM)
            .argument(optional("count", Shape.computed(Type.NUMBER).whole().between(0, 1_000_000), "How many.")
                    .preset(1))
            .build(Deed.of(site -> {
                Code.Ref item = site.argument("item").reference();
                Code.Num count = site.number("count");
                return (run, life, self) -> {
                    Gear gear =
                            Gear.of(life.bestiary().item((String) item.get(run)).name());
                    int number = (int) count.number(run);
                    return () -> life.props.drop(self, gear, number, new Point(self.x(), self.y()));
                };
            }));

    static final NodeType PICK_UP = NodeType.named("pickUp", Kind.ACTION, CATEGORY)
            .title("Pick up {item}")
            .help(
                    "Equips an item that lies within a metre of the body, and drops what was in its slot. Fails if there is none.")
            .argument(ITEM)
            .argument(DROP_CHANCE)
            .build(Deed.of(site -> {
                Code.Ref item = site.argument("item").reference();
                Code.Num dropChance = site.number("dropChance", -1);
                return (run, life, self) -> {
                    String name = (String) item.get(run);
                    double chance = dropChance.number(run);
                    return life.props.reachable(self, name).isPresent()
                            ? () -> life.props.pickUp(self, name, chance)
                            : null;
                };
            }));

    static final NodeType PLAY_SOUND = NodeType.named("playSound", Kind.ACTION, CATEGORY)
            .title("Play {sound}")
            .help("Plays a sound where the creature is. The preview shows it as a caption.")
            .argument(required(
                            "sound",
                            Shape.computed(Type.TEXT),
                            "The name of one of the creature's sounds, or else an asset.")
                    .preset("ambient"))
            .argument(optional("volume", Shape.computed(Type.NUMBER).between(0, 100), "How loud.")
                    .preset(1))
            .build(Deed.of(site -> {
                Code.Ref sound = site.argument("sound").reference();
                Code.Num volume = site.number("volume");
                return (run, life, self) -> {
                    String name = (String) sound.get(run);
                    double loudness = volume.number(run);
                    return () -> life.props.play(self, name, loudness);
                };
            }));

    static final NodeType SHOW_EFFECT = NodeType.named("showEffect", Kind.ACTION, CATEGORY)
            .title("Show {asset}[ at {at}]")
            .help("Makes an effect appear for a while.")
            .argument(required("asset", Shape.computed(Type.TEXT), "What the game calls it.")
                    .preset("smoke"))
            .argument(optional("at", Shape.computed(Type.POINT), "Where it appears.")
                    .preset("=self"))
            .argument(optional("seconds", Shape.computed(Type.NUMBER).atLeast(0).in("s"), "How long it lasts.")
                    .preset(1))
            .build(Deed.of(site -> {
                Code.Ref asset = site.argument("asset").reference();
                Code.Pos at = site.argument("at").point();
                Code.Num seconds = site.number("seconds");
                return (run, life, self) -> {
                    String name = (String) asset.get(run);
                    Point place = new Point(at.x(run), run.y());
                    double length = seconds.number(run);
                    return () -> life.props.show(self, Prop.Kind.EFFECT, name, 1, place, length, Optional.empty());
                };
            }));

    private ItemVerbs() {}

    /** What becomes of an item; null if it is gone. */
    @FunctionalInterface
    private interface Change {
        @Nullable
        Gear of(Life life, Gear gear);
    }

    /** A plan that changes the item in the slot that the node names. */
    private static Deed.Plan changing(NodeSite site, Function<Run, Change> planner) {
        Code.Ref slot = site.argument("slot").reference();
        return (run, life, who) -> {
            GearSlot place = GearSlot.named((String) slot.get(run));
            Change change = planner.apply(run);
            return !who.equipment().containsKey(place)
                    ? null
                    : () -> Optional.ofNullable(who.equipment().get(place))
                            .ifPresent(gear -> life.condition.equip(who, place, change.of(life, gear)));
        };
    }
}
