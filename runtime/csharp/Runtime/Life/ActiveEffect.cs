using System;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>A status effect on a creature. Times are microseconds. Immutable.</summary>
    public sealed class ActiveEffect
    {
        private const int MostStacks = 100;

        internal ActiveEffect(string effect, int stacks, double until, double next, long source)
        {
            Effect = effect;
            Stacks = stacks;
            Until = until;
            Next = next;
            Source = source;
        }

        /// <summary>The name of its file.</summary>
        public string Effect { get; }

        public int Stacks { get; }

        /// <summary>When it ends; infinite if only removing it does.</summary>
        public double Until { get; }

        /// <summary>When its next interval ends.</summary>
        public double Next { get; }

        /// <summary>The id of whoever applied it last, or Value.None.</summary>
        public long Source { get; }

        internal static ActiveEffect Read(Saved saved) => new ActiveEffect(
            saved["effect"].Text(), saved["stacks"].Int(1, MostStacks),
            saved["until"].IsPresent ? saved["until"].Whole() : double.PositiveInfinity, saved["next"].Whole(),
            saved["source"].Entity());

        internal JsonObject ToJson() => new JsonObject
        {
            ["effect"] = Effect,
            ["stacks"] = Stacks,
            ["until"] = double.IsInfinity(Until) ? null : (object)Until,
            ["next"] = Next,
            ["source"] = EntityIds.ToJson(Source)
        };
    }

    /// <summary>A kind of status effect, with the program that has its reactions.</summary>
    internal sealed class StatusEffect
    {
        public readonly EffectRow Row;
        public readonly Program Program;
        public readonly Modifier[] Modifiers;

        /// <summary>In microseconds.</summary>
        public readonly double Interval;

        public StatusEffect(EffectRow row, Linker linker)
        {
            Row = row;
            Program = linker.Program(row.program);
            Interval = Numbers.Micros(row.interval);
            Modifiers = Array.ConvertAll(row.modifiers, each => new Modifier
            {
                name = each.name,
                attribute = each.attribute,
                operation = each.operation,
                amount = each.amount
            });
        }

        /// <summary>Whether a creature is alive, and has no tag that makes it immune.</summary>
        public bool CanAffect(Being being) => being.IsAlive && !Array.Exists(Row.immuneTags, being.HasTag);
    }
}
