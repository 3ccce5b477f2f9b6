using System;
using System.Collections;
using System.Globalization;
using System.Linq;

namespace Deadwood.Tests
{
    /// <summary>The lines of a trace, spelled as TraceLines.java spells them.</summary>
    internal static class TraceLines
    {
        public static string Row(params object[] items) => Show(items);

        /// <summary>Numbers that are not small and whole are shown by their bits.</summary>
        private static string Show(object value)
        {
            if (value is Value plain) return Show(plain.Boxed);
            if (value is Point point) return Row(point.x, point.y, point.z);
            if (value is string text) return text;
            if (value is IEnumerable items) return "[" + string.Join(" ", items.Cast<object>().Select(Show)) + "]";
            if (value is bool || value is Enum) return value.ToString().ToLowerInvariant();
            double number = Convert.ToDouble(value, CultureInfo.InvariantCulture);
            if (double.IsNaN(number) || (number == Math.Floor(number) && Math.Abs(number) < 1e15))
                return Numbers.Text(number);
            return BitConverter.DoubleToInt64Bits(number).ToString("x16", CultureInfo.InvariantCulture);
        }
    }
}
