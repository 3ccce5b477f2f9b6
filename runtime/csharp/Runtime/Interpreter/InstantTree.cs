using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// A tree that runs to its end at once, in the memory of an agent whose brain is another: a reaction, or an onSpawn
    /// tree.
    /// </summary>
    internal sealed class InstantTree
    {
        public readonly CompiledNode Root;

        /// <summary>Its own keys and those of its subtrees, by their path within it.</summary>
        private readonly Dictionary<string, Slot> keys;

        public InstantTree(string path, CompiledNode root, Dictionary<string, Slot> programKeys)
        {
            Root = root;
            string prefix = path + "/";
            keys = programKeys.Where(key => key.Key.StartsWith(prefix, StringComparison.Ordinal))
                .ToDictionary(key => key.Key.Substring(prefix.Length), key => key.Value);
        }

        /// <summary>Gives a key a value for the next run, if the tree has a key of that name and type.</summary>
        public void Offer(Agent agent, string key, Value? value)
        {
            if (value.HasValue && keys.TryGetValue(key, out Slot slot) && slot.Type.Fits(value.Value))
                agent.Memory.Write(slot, value.Value);
        }

        /// <summary>The value that a run left in a number key; null if the tree has no such key.</summary>
        public double? Result(Agent agent, string key)
        {
            if (!keys.TryGetValue(key, out Slot slot) || slot.Type.Kind != TypeKind.Number) return null;
            return agent.Memory.Words[slot.Index];
        }

        /// <summary>Puts its keys back to their defaults, so that each run starts afresh.</summary>
        public void Reset(Agent agent)
        {
            foreach (Slot slot in keys.Values) agent.Memory.Write(slot, agent.Program.Data.Start.Read(slot));
        }
    }
}
