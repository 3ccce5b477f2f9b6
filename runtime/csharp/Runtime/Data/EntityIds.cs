using System;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Deadwood
{
    /// <summary>
    /// Holds an entity's id in one double, so that ops copy and compare entities as they do numbers. An id below 2^53
    /// is that number. Each greater one has a negative double of its own.
    /// </summary>
    internal static class EntityIds
    {
        /// <summary>The first id that a double cannot tell from the next.</summary>
        public const long FirstLarge = 1L << 53;

        /// <summary>For tables by id. A long's own hash is 0 for every id whose two halves are equal.</summary>
        public static readonly IEqualityComparer<long> Comparer = new FoldingComparer();

        /// <summary>
        /// Puts the first large id at the least normal double, and the last at the greatest finite one.
        /// </summary>
        private const long Shift = 1L << 52;

        /// <summary>The large id whose double would be -1, which is none, and the double that it has instead.</summary>
        private const long Displaced = 0x3ff0000000000000 + Shift;
        private const double DisplacedWord = 0.5;

        public static double ToWord(long id)
        {
            if (id < FirstLarge) return id;
            return id == Displaced ? DisplacedWord : -BitConverter.Int64BitsToDouble(id - Shift);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static long FromWord(double word) => word >= 1 ? (long)word : FromOtherWord(word);

        /// <summary>Whether a game's double is exactly an id, or none.</summary>
        public static bool IsExact(double number) =>
            number >= Value.None && number < FirstLarge && number == Math.Floor(number);

        /// <summary>The id as 32 bits, for a hash. One that fits in an int stays as it is.</summary>
        public static int Fold(long id) => unchecked((int)id + (int)(id >> 32) * (int)0x9e3779b1);

        /// <summary>A number or, if it is large, its digits as text.</summary>
        public static object ToJson(long id) =>
            id < FirstLarge ? (object)id : id.ToString(CultureInfo.InvariantCulture);

        public static void Check(long id)
        {
            if (id < 0) throw new ArgumentException($"An id must not be negative: {id}");
        }

        private static long FromOtherWord(double word)
        {
            if (word == DisplacedWord) return Displaced;
            return word >= 0 || word == Value.None ? (long)word : BitConverter.DoubleToInt64Bits(-word) + Shift;
        }

        private sealed class FoldingComparer : IEqualityComparer<long>
        {
            public bool Equals(long a, long b) => a == b;

            public int GetHashCode(long id) => Fold(id);
        }
    }
}
