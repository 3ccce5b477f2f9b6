using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>How a creature's attributes and body are computed from its files.</summary>
    internal sealed class StatsCalculator
    {
        /// <summary>Those of all creatures.</summary>
        public readonly string[] Attributes;
        public readonly StatsInputs Inputs;

        /// <summary>
        /// Its attributes' bases, then its measures, then every part of its files that is not constant. One that
        /// it lacks is null.
        /// </summary>
        private readonly TypedCode[] parts;
        private readonly int firstInput;
        private readonly double[] least, most;
        private readonly Innate[] innate;

        public StatsCalculator(CreatureRow row, string[] attributes, Linker linker)
        {
            Attributes = attributes;
            int[] own = attributes
                .Select(name => Array.Find(row.attributes, each => each.name == name)?.value ?? BundleReader.None)
                .Concat(Measures(row.body, row.steering))
                .ToArray();
            IEnumerable<int> inputs = own.Concat(row.modifiers.SelectMany(each => new[] { each.@while, each.amount }))
                .Where(index => index != BundleReader.None && !linker.Bundle.Ops[index].IsConstant);
            parts = own.Concat(inputs).Select(index => linker.Typed(index)).ToArray();
            firstInput = own.Length;
            Inputs = new StatsInputs(inputs.Select(index => linker.Bundle.Ops[index]));
            CreatureRangesRow[] ranges =
                Array.ConvertAll(attributes, name => Array.Find(row.ranges, each => each.name == name));
            least = Array.ConvertAll(ranges, range => range?.min.Length > 0 ? range.min[0] : double.MinValue);
            most = Array.ConvertAll(ranges, range => range?.max.Length > 0 ? range.max[0] : double.MaxValue);
            innate = Array.ConvertAll(row.modifiers, each => new Innate
            {
                Row = each,
                Holds = linker.Expression(each.@while),
                Amount = linker.Expression(each.amount)
            });
        }

        /// <summary>The values of a creature before any is computed.</summary>
        public double[] Blank() => new double[parts.Length];

        /// <summary>
        /// Whether any expression in its files gives another result since these values were computed.
        /// </summary>
        public bool HasChanged(Run run, double[] values)
        {
            for (int i = firstInput; i < parts.Length; i++)
            {
                double value = parts[i].Number(run);
                if (value != values[i] && !value.Equals(values[i])) return true;
            }
            return false;
        }

        /// <summary>The values as they are now, which is the old array itself if none has changed.</summary>
        public double[] Compute(Run run, IEnumerable<Modifier> acquired, double[] old)
        {
            Modifier[] modifiers = innate.Where(each => each.Holds(run).Bool)
                .Select(each => new Modifier
                {
                    attribute = each.Row.attribute,
                    operation = each.Row.operation,
                    amount = each.Amount(run).Number
                })
                .Concat(acquired)
                .ToArray();
            double[] values = old;
            for (int i = 0; i < parts.Length; i++)
            {
                double value = parts[i]?.Number(run) ?? 0;
                if (i < Attributes.Length) value = Modified(i, value, modifiers);
                if (value == old[i]) continue;
                values = values == old ? (double[])old.Clone() : values;
                values[i] = value;
            }
            return values;
        }

        /// <summary>In the order of Measure. The steering comes after, so that its faults are those of Java.</summary>
        private static int[] Measures(CreatureBodyRow body, CreatureSteeringRow steering) => new[]
        {
            body.width, body.height, body.eyeHeight, body.ridingOffset, body.flying, body.flightHeight,
            body.alignToGround, body.anchored, body.opensDoors, body.deathClip,
            steering.speed, steering.damage, steering.reach
        };

        private double Modified(int attribute, double start, Modifier[] modifiers)
        {
            double added = 0, share = 0, factor = 1;
            foreach (Modifier modifier in modifiers)
            {
                if (modifier.attribute != Attributes[attribute]) continue;
                if (modifier.operation == "add") added += modifier.amount;
                else if (modifier.operation == "multiplyBase") share += modifier.amount;
                else factor *= 1 + modifier.amount;
            }
            return Numbers.Limit((start + added) * (1 + share) * factor, least[attribute], most[attribute]);
        }

        /// <summary>A modifier from the creature's file.</summary>
        private sealed class Innate
        {
            public CreatureModifiersRow Row;
            public Code Holds, Amount;
        }
    }
}
