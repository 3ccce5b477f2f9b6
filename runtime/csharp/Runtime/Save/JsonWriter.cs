using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Deadwood
{
    /// <summary>
    /// Writes JSON with no spaces, and with each object's members sorted. JsonUtility cannot: it knows no maps, and
    /// does not promise every bit of a double.
    /// </summary>
    internal static class JsonWriter
    {
        /// <summary>
        /// The value is a JsonObject, text, a bool, a number, a Point or a sequence of these. A number that JSON cannot
        /// spell becomes text.
        /// </summary>
        public static string Write(object value)
        {
            var json = new StringBuilder();
            Write(json, value);
            return json.ToString();
        }

        private static void Write(StringBuilder json, object value)
        {
            if (value is string text) WriteText(json, text);
            else if (value is JsonObject members) WriteObject(json, members);
            else if (value is double number) WriteNumber(json, number);
            else if (value is bool flag) json.Append(flag ? "true" : "false");
            else if (value is Point at) WriteArray(json, at.z == 0 ? new[] { at.x, at.y } : new[] { at.x, at.y, at.z });
            else if (value is IEnumerable items) WriteArray(json, items);
            else if (value == null) json.Append("null");
            else json.Append(Convert.ToString(value, CultureInfo.InvariantCulture));
        }

        private static void WriteNumber(StringBuilder json, double number)
        {
            if (!Numbers.IsFinite(number)) WriteText(json, Numbers.Text(number));
            else if (Numbers.Identical(number, Decimals.NegativeZero)) WriteText(json, "-0.0");
            else json.Append(Decimals.Text(number));
        }

        private static void WriteObject(StringBuilder json, JsonObject members)
        {
            string[] names = members.Names.ToArray();
            Array.Sort(names, StringComparer.Ordinal);
            json.Append('{');
            for (int i = 0; i < names.Length; i++)
            {
                if (i > 0) json.Append(',');
                WriteText(json, names[i]);
                Write(json.Append(':'), members[names[i]]);
            }
            json.Append('}');
        }

        private static void WriteArray(StringBuilder json, IEnumerable items)
        {
            string separator = "";
            json.Append('[');
            foreach (object item in items)
            {
                Write(json.Append(separator), item);
                separator = ",";
            }
            json.Append(']');
        }

        /// <summary>Surrogates are escaped, since UTF-8 cannot hold one that lacks its partner.</summary>
        private static void WriteText(StringBuilder json, string text)
        {
            json.Append('"');
            foreach (char unit in text)
            {
                if (unit == '"' || unit == '\\') json.Append('\\').Append(unit);
                else if (unit >= ' ' && !char.IsSurrogate(unit)) json.Append(unit);
                else json.Append("\\u").Append(((int)unit).ToString("x4", CultureInfo.InvariantCulture));
            }
            json.Append('"');
        }
    }
}
