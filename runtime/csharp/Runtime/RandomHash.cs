using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Deadwood
{
    /// <summary>
    /// Random numbers with no generator state: MurmurHash3 (x86, 32 bits) of the words agent, node, tick and draw.
    /// </summary>
    internal static class RandomHash
    {
        /// <summary>A number from 0 up to, but never, 1. Mono converts a long faster than a uint.</summary>
        public static double Roll(int seed, long agent, int node, int tick, int draw) =>
            (long)Finish(Mix(Mix(Mix(Mix(seed, EntityIds.Fold(agent)), node), tick), draw), 4) / 4294967296.0;

        /// <summary>The random id of a name: the same hash, with each UTF-16 unit as a word.</summary>
        public static int IdOf(string name) =>
            unchecked((int)Finish(name.Aggregate(0, (hash, unit) => Mix(hash, unit)), name.Length));

        /// <summary>Folds one word into a hash.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int Mix(int hash, int word) => unchecked(
            (int)(Rotate((uint)hash ^ (Rotate((uint)word * 0xcc9e2d51, 15) * 0x1b873593), 13) * 5 + 0xe6546b64));

        /// <summary>
        /// Picks an item by weight, given a random number from 0 up to 1; null if no item has a weight.
        /// </summary>
        public static T Pick<T>(IReadOnlyList<T> items, Func<T, double> weight, double roll) where T : class
        {
            double mark = roll * items.Sum(weight);
            double passed = 0;
            return items.FirstOrDefault(item => mark < (passed += weight(item)));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static uint Rotate(uint word, int by) => (word << by) | (word >> (32 - by));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static uint Finish(int mixed, int words)
        {
            unchecked
            {
                uint hash = (uint)(mixed ^ (words * 4));
                hash = (hash ^ (hash >> 16)) * 0x85ebca6b;
                hash = (hash ^ (hash >> 13)) * 0xc2b2ae35;
                return hash ^ (hash >> 16);
            }
        }
    }
}
