using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// A kind of creature, compiled. One program holds its variables, its brain, its reactions and its onSpawn trees.
    /// </summary>
    internal sealed class CompiledCreature
    {
        /// <summary>
        /// Its attributes' bases, then its measures, then every part of its files that is not constant.
        /// </summary>
        private readonly Code[] parts;

        internal CompiledCreature(CreatureRow row, Program program)
        {
            Row = row;
            Variables = row.variables.ToDictionary(each => each.name, each => each.key);
            int[] own = row.attributes.Select(each => each.start).Concat(row.body.Select(each => each.index)).ToArray();
            var changing = own.Concat(row.modifiers.SelectMany(each => new[] { each.@while, each.amount }))
                .Where(index => !program.IsConstant(index));
            parts = own.Concat(changing).Select(program.Compile).ToArray();
            Program =
                program.Linked(row.variables.Select(each => each.start).Concat(row.saved.Select(each => each.when)));
        }

        public CreatureRow Row { get; }

        internal Program Program { get; }

        internal IReadOnlyDictionary<string, int> Variables { get; }

        internal InstantTreeRow Reaction(string trigger) => Array.Find(Row.reactions, each => each.name == trigger);

        internal string Sound(string name) => Array.Find(Row.sounds, each => each.name == name)?.asset;

        /// <summary>The values of a creature before any is computed.</summary>
        internal double[] Blank() => new double[parts.Length];

        /// <summary>
        /// Whether any expression in its files gives another result since these values were computed.
        /// </summary>
        internal bool HasChanged(Run run, double[] values)
        {
            for (int i = Row.attributes.Length + Row.body.Length; i < parts.Length; i++)
            {
                if (!parts[i](run).Number.Equals(values[i])) return true;
            }
            return false;
        }

        /// <summary>The values as they are now, which is the old array itself if none has changed.</summary>
        internal double[] Compute(Run run, IEnumerable<Modifier> acquired, double[] old)
        {
            Modifier[] modifiers =
                Row.modifiers.Where(each => Program.Compile(each.@while)(run).Bool)
                    .Select(
                        each => new Modifier
                        {
                            attribute = each.attribute,
                            operation = each.operation,
                            amount = Program.Compile(each.amount)(run).Number
                        })
                    .Concat(acquired)
                    .ToArray();
            double[] values = old;
            for (int i = 0; i < parts.Length; i++)
            {
                double value =
                    i < Row.attributes.Length ? Modified(i, parts[i](run).Number, modifiers) : parts[i](run).Number;
                if (value == old[i]) continue;
                values = values == old ? (double[])old.Clone() : values;
                values[i] = value;
            }
            return values;
        }

        private double Modified(int attribute, double start, Modifier[] modifiers)
        {
            double added = 0, share = 0, factor = 1;
            foreach (Modifier modifier in modifiers)
            {
                if (modifier.attribute != Program.Bundle.attributes[attribute]) continue;
                if (modifier.operation == "add") added += modifier.amount;
                else if (modifier.operation == "multiplyBase") share += modifier.amount;
                else factor *= 1 + modifier.amount;
            }
            AttributeRow range = Row.attributes[attribute];
            return Numbers.Limit(
                (start + added) * (1 + share) * factor, Program.Constant(range.min).Number,
                Program.Constant(range.max).Number);
        }
    }
}
