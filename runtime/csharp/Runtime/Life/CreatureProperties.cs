using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// The properties and functions through which expressions read a Life. A missing creature, place or item gives the
    /// type's blank value.
    /// </summary>
    internal sealed class CreatureProperties
    {
        private readonly Life life;
        private readonly ISpace space;

        public CreatureProperties(Life life)
        {
            this.life = life;
            space = life.Space;
        }

        /// <summary>Each of the bundle's attributes and variables is a property too.</summary>
        public void AddTo(Vocabulary vocabulary, Bundle bundle)
        {
            for (int i = 0; i < bundle.attributes.Length; i++)
                vocabulary.Properties[bundle.attributes[i]] = Attribute(i);
            for (int i = 0; i < bundle.variables.Length; i++)
                vocabulary.Properties[bundle.variables[i].name] = Variable(i);
            AddProperties(vocabulary.Properties);
            AddFunctions(vocabulary.Functions);
        }

        private static Gear GearIn(Being being, string slot) => being.Equipped[Gear.SlotNamed(slot)];

        private static CodeFactory OfPlace(Func<Point, Use, Run, Value> read) => use => run =>
        {
            Point place = use[0, run].Point;
            return place.IsSomewhere ? read(place, use, run) : use.Blank;
        };

        private void AddProperties(Dictionary<string, CodeFactory> all)
        {
            all["position"] = Property(it => it.Position);
            all["facing"] = Property(it => it.Facing);
            all["obstacle"] = Property(it => space.Obstacle(it));
            all["alive"] = Property(it => it.IsAlive);
            all["dying"] = Property(it => it.Phase == Phase.Dying);
            all["health"] = Property(it => it.Health);
            all["creature"] = Property(it => it.Creature);
            all["label"] = Property(it => it.Label);
            all["born"] = Property(it => it.Born / 1e6);
            all["width"] = Property(it => it[Measure.Width]);
            all["height"] = Property(it => it[Measure.Height]);
            all["eyeHeight"] = Property(it => it[Measure.EyeHeight]);
            all["ridingOffset"] = Property(it => it[Measure.RidingOffset]);
            all["flying"] = Property(it => it.IsAloft);
            all["burning"] = Property(it => it.IsBurning);
            all["mount"] = Property(it => it.Mount);
            all["rider"] = Property(it => it.Rider);
            foreach (string slot in Gear.Slots) all[slot] = Property(it => GearIn(it, slot)?.Item ?? "");
        }

        private void AddFunctions(Dictionary<string, CodeFactory> all)
        {
            all["canSee"] = OfBeing((other, use, run) => Self(run) != null && space.CanSee(Self(run), other));
            all["canReach"] = OfPlace((at, use, run) => Self(run) != null && space.CanReach(Self(run), at, Route.None));
            all["canStand"] = OfPlace((at, use, run) => space.CanStand(at, Self(run)?[Measure.Width] ?? 0));
            all["countNear"] = OfPlace(
                (at, use, run) => space.Within(at, use[1, run].Number, use[2, run].Text).Count(each => each.IsAlive));
            all["light"] = OfPlace((at, use, run) => space.Light(at));
            all["hasDoor"] = OfPlace((at, use, run) => space.HasDoor(at));
            all["hasRoof"] = OfPlace((at, use, run) => space.HasRoof(at));
            all["waterDepth"] = OfPlace((at, use, run) => space.WaterDepth(at));
            all["daylight"] = use => run => space.Daylight;
            all["hour"] = use => run => space.Hour;
            all["date"] = use => run => space.DayOfYear;
            all["difficulty"] = use => run => space.Difficulty;
            all["hasTag"] = OfBeing((it, use, run) => it.HasTag(use[1, run].Text));
            all["equipped"] = OfBeing((it, use, run) => GearIn(it, use[1, run].Text)?.Item ?? "");
            all["hasMark"] =
                OfBeing((it, use, run) => GearIn(it, use[1, run].Text)?.Marks.Contains(use[2, run].Text) ?? false);
            all["itemSlot"] = OfItem((it, use, run) => it.slot);
            all["itemRank"] = OfItem((it, use, run) => it.rank);
            all["itemHasTag"] = OfItem((it, use, run) => it.tags.Contains(use[1, run].Text));
        }

        private CodeFactory Attribute(int index) => Property(it => it.Values[index]);

        /// <summary>A creature reads its own variables live, and those of others as last published.</summary>
        private CodeFactory Variable(int index) => OfBeing((being, use, run) =>
        {
            Slot key = being.Compiled.VariablesByIndex[index];
            if (key == null) return use.Blank;
            return run.Agent == being.Agent ? being.Agent.Memory.Read(key) : being.Published[index];
        });

        private Being Self(Run run) => life.Find(run.Agent.Id);

        private CodeFactory Property(Func<Being, Value> read) => OfBeing((it, use, run) => read(it));

        private CodeFactory OfBeing(Func<Being, Use, Run, Value> read) => use => run =>
        {
            Being being = life.Find(use[0, run].Entity);
            return being == null ? use.Blank : read(being, use, run);
        };

        private CodeFactory OfItem(Func<ItemRow, Use, Run, Value> read) =>
            use => run => life.Items.TryGetValue(use[0, run].Text, out ItemRow item) ? read(item, use, run) : use.Blank;
    }
}
