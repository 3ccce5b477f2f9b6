using System;
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Deadwood
{
    /// <summary>Arithmetic that gives the same bits as the other engines, on every .NET runtime.</summary>
    internal static class Numbers
    {
        /// <summary>An infinity less itself is NaN. On Mono this is much faster than the library's tests.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool IsFinite(double value) => value - value == 0;

        /// <summary>Seconds as the whole microseconds in which timers are compared.</summary>
        public static double Micros(double seconds) => Round(Math.Min(seconds, 4e9) * 1e6);

        /// <summary>The length of an offset, which is infinite unless x and y are finite.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Length(double x, double y, double z) =>
            IsFinite(x) && IsFinite(y) ? Math.Sqrt(x * x + y * y + z * z) : double.PositiveInfinity;

        /// <summary>The least double that is more than a number of 0 or more.</summary>
        public static double NextUp(double value) =>
            IsFinite(value) ? BitConverter.Int64BitsToDouble(Bits(Math.Abs(value)) + 1) : value;

        /// <summary>The greatest double that is less than a number above 0.</summary>
        public static double NextDown(double value) => BitConverter.Int64BitsToDouble(Bits(value) - 1);

        /// <summary>As in Java, every NaN has the same bits.</summary>
        public static long Bits(double value) =>
            double.IsNaN(value) ? 0x7ff8000000000000 : BitConverter.DoubleToInt64Bits(value);

        public static bool Identical(double a, double b) => Bits(a) == Bits(b);

        /// <summary>Older runtimes do not put -0 below 0.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Min(double a, double b)
        {
            if (a < b) return a;
            if (b < a) return b;
            return a == 0 && b == 0 ? -(-a + -b) : Math.Min(a, b);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Max(double a, double b)
        {
            if (a > b) return a;
            if (b > a) return b;
            return a == 0 && b == 0 ? a + b : Math.Max(a, b);
        }

        /// <summary>The nearest number in a range. "Not a number" counts as 0.</summary>
        public static double Limit(double value, double min, double max) =>
            Max(min, Min(max, double.IsNaN(value) ? 0 : value));

        /// <summary>As Java casts to an int. A cast of a double that is too large differs between runtimes.</summary>
        public static int ToInt(double value) => (int)Limit(value, int.MinValue, int.MaxValue);

        /// <summary>
        /// Rounded to three decimals from its exact value, which the library's formats do not promise.
        /// </summary>
        public static string Text(double value)
        {
            if (!IsFinite(value)) return value.ToString(CultureInfo.InvariantCulture);
            long bits = BitConverter.DoubleToInt64Bits(value);
            int exponent = (int)((bits >> 52) & 0x7ff) - 1075;
            long scaled = ((bits & ((1L << 52) - 1)) | (1L << 52)) * 1000;
            string thousandths = exponent >= 0
                ? (new BigInteger(scaled) << exponent).ToString(CultureInfo.InvariantCulture)
                : (((scaled >> Math.Min(63, -exponent - 1)) + 1) >> 1).ToString(CultureInfo.InvariantCulture);
            string digits = thousandths.PadLeft(4, '0');
            return (value < 0 && thousandths != "0" ? "-" : "")
                + digits.Insert(digits.Length - 3, ".").TrimEnd('0').TrimEnd('.');
        }

        /// <summary>As Java rounds to a long: halves go up, and NaN and -0 give 0.</summary>
        private static double Round(double value)
        {
            if (double.IsNaN(value) || value == 0) return 0;
            double below = Math.Floor(value);
            return Math.Max(long.MinValue, value - below >= 0.5 ? below + 1 : below);
        }
    }
}
