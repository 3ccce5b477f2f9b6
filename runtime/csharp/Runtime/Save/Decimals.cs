using System;
using System.Globalization;
using System.Numerics;

namespace Deadwood
{
    /// <summary>
    /// Converts doubles to and from decimal digits exactly. The class library does not on every runtime: Mono's "R"
    /// format and its parser can each be wrong in the last bit.
    /// </summary>
    internal static class Decimals
    {
        public static readonly double NegativeZero = BitConverter.Int64BitsToDouble(long.MinValue);

        /// <summary>A double holds every whole number of this many digits, and every power of ten up to this.</summary>
        private const int ExactDigits = 15, ExactPower = 22;

        private const int LeastExponent = -1074;
        private const long HiddenBit = 1L << 52, InfinityBits = 0x7ff0000000000000;

        /// <summary>The double nearest to the digits times ten to a power.</summary>
        public static double Parse(string digits, int power)
        {
            digits = digits.TrimStart('0');
            if (digits.Length == 0 || digits.Length + power < -330) return 0;
            if (digits.Length + power > 310) return double.PositiveInfinity;
            if (digits.Length > ExactDigits || Math.Abs(power) > ExactPower)
                return Nearest(BigInteger.Parse(digits, CultureInfo.InvariantCulture), power);

            // Both operands are exact, so the result is rounded only once.
            double whole = long.Parse(digits, CultureInfo.InvariantCulture), scale = 1;
            for (int i = Math.Abs(power); i > 0; i--) scale *= 10;
            return power < 0 ? whole / scale : whole * scale;
        }

        /// <summary>A finite number, in the fewest digits that read back as it.</summary>
        public static string Text(double value)
        {
            if (value == Math.Floor(value) && Math.Abs(value) < 1e15)
                return ((long)value).ToString(CultureInfo.InvariantCulture);

            string sign = value < 0 ? "-" : "";
            string all = Shortest(Math.Abs(value), out int lastPower).ToString(CultureInfo.InvariantCulture);
            string digits = all.TrimEnd('0');
            int power = lastPower + all.Length - 1;
            if (power < -7 || power >= 21)
            {
                return sign + (digits.Length == 1 ? digits : digits.Insert(1, "."))
                    + "E" + power.ToString(CultureInfo.InvariantCulture);
            }
            if (power < 0) return sign + "0." + new string('0', -power - 1) + digits;
            if (digits.Length > power + 1) return sign + digits.Insert(power + 1, ".");
            return sign + digits.PadRight(power + 1, '0');
        }

        /// <summary>Tries more and more digits, of the two neighbours of the value the nearer first.</summary>
        private static BigInteger Shortest(double value, out int power)
        {
            long bits = BitConverter.DoubleToInt64Bits(value);
            bool isSubnormal = bits < HiddenBit;
            BigInteger mantissa = isSubnormal ? bits : (bits % HiddenBit) + HiddenBit;
            int exponent = isSubnormal ? LeastExponent : (int)(bits >> 52) + LeastExponent - 1;

            // Fewer digits than are exact show as zeros at the end, unless the double itself has few bits.
            for (power = (int)Math.Floor(Math.Log10(value)) + 1 - (isSubnormal ? 2 : ExactDigits); ; power--)
            {
                BigInteger below = Divide(mantissa, exponent, -power, out bool roundsUp);
                BigInteger nearer = roundsUp ? below + 1 : below, farther = roundsUp ? below : below + 1;
                if (Nearest(nearer, power) == value) return nearer;
                if (Nearest(farther, power) == value) return farther;
            }
        }

        private static double Nearest(BigInteger digits, int power)
        {
            if (digits.IsZero) return 0;
            double guess = (BigInteger.Log10(digits) + power) / Math.Log10(2);
            int exponent = Math.Max(LeastExponent, (int)Math.Floor(guess) - 52);
            while (true)
            {
                BigInteger mantissa = Divide(digits, -exponent, power, out bool roundsUp);
                if (mantissa >= 2 * HiddenBit) exponent++;
                else if (mantissa < HiddenBit && exponent > LeastExponent) exponent--;
                else if (exponent > 971) return double.PositiveInfinity;
                else
                {
                    long bits = ((long)(exponent - LeastExponent) << 52) + (long)mantissa + (roundsUp ? 1 : 0);
                    return BitConverter.Int64BitsToDouble(Math.Min(bits, InfinityBits));
                }
            }
        }

        /// <summary>
        /// The whole part of a number times powers of two and ten, and whether it rounds up, halves to even.
        /// </summary>
        private static BigInteger Divide(BigInteger number, int twos, int tens, out bool roundsUp)
        {
            BigInteger above = (number << Math.Max(twos, 0)) * BigInteger.Pow(10, Math.Max(tens, 0));
            BigInteger below = BigInteger.Pow(10, Math.Max(-tens, 0)) << Math.Max(-twos, 0);
            BigInteger whole = BigInteger.DivRem(above, below, out BigInteger rest);
            int half = (rest << 1).CompareTo(below);
            roundsUp = half > 0 || (half == 0 && !whole.IsEven);
            return whole;
        }
    }
}
