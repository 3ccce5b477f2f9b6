using System.Collections.Generic;
using System.Globalization;

namespace Deadwood
{
    /// <summary>
    /// Reads values as JsonWriter writes them, which keeps entities, infinities and negative zero. Each method gives
    /// null for JSON of another kind.
    /// </summary>
    internal static class ExactJson
    {
        /// <summary>Any type but a list, or one of the game's.</summary>
        public static Value? Read(object json, DataType type)
        {
            Value? value = null;
            if (type.Kind == TypeKind.Number && Number(json) is double number) value = number;
            else if (type.Kind == TypeKind.Entity && Entity(json) is long id) value = id;
            else if (type.Kind == TypeKind.Point && Point(json) is Point point) value = point;
            else if (json is bool flag) value = flag;
            else if (json is string text) value = text;
            return value.HasValue && type.Fits(value.Value) ? value : null;
        }

        public static double? Number(object json)
        {
            switch (json as string)
            {
                case "NaN": return double.NaN;
                case "Infinity": return double.PositiveInfinity;
                case "-Infinity": return double.NegativeInfinity;
                case "-0.0": return Decimals.NegativeZero;
                default: return json as double?;
            }
        }

        /// <summary>An id, or Value.None.</summary>
        public static long? Entity(object json)
        {
            if (json is double number) return EntityIds.IsExact(number) ? (long)number : (long?)null;
            long? id = json is string text ? ParseLong(text) : null;
            return id >= Value.None ? id : null;
        }

        public static Point? Point(object json)
        {
            if (!(json is List<object> parts) || parts.Count < 2 || parts.Count > 3) return null;
            double? x = Number(parts[0]), y = Number(parts[1]), z = parts.Count == 3 ? Number(parts[2]) : 0;
            if (x == null || y == null || z == null) return null;
            return new Point(x.Value, y.Value, z.Value);
        }

        public static long? ParseLong(string text) =>
            long.TryParse(text, NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture, out long whole)
                ? whole
                : (long?)null;
    }
}
