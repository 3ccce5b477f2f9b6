using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Deadwood
{
    /// <summary>
    /// Reads JSON, strictly, into JsonObjects, lists of objects, strings, bools, doubles and nulls. Anything else is a
    /// FormatException that gives the place.
    /// </summary>
    internal sealed class JsonReader
    {
        /// <summary>A save nests about ten deep. A stack overflow cannot be caught.</summary>
        private const int MaxDepth = 100;

        /// <summary>The time to convert a number grows faster than its length.</summary>
        private const int MaxNumberLength = 1000;

        private const string Escapes = "\"\\/bfnrt", Escaped = "\"\\/\b\f\n\r\t";

        private readonly string json;
        private readonly StringBuilder text = new StringBuilder();
        private int next;

        private JsonReader(string json) => this.json = json;

        public static object Read(string json)
        {
            var reader = new JsonReader(json);
            object value = reader.ReadValue(0);
            reader.SkipSpace();
            return reader.next == json.Length ? value : throw reader.Expected("the end");
        }

        private object ReadValue(int depth)
        {
            if (depth > MaxDepth) throw Expected($"at most {MaxDepth} levels");
            if (TakeToken('{')) return ReadObject(depth);
            if (TakeToken('[')) return ReadArray(depth);
            if (Take('"')) return ReadText();
            if (Take("true")) return true;
            if (Take("false")) return false;
            return Take("null") ? null : (object)ReadNumber();
        }

        private JsonObject ReadObject(int depth)
        {
            var members = new JsonObject();
            if (TakeToken('}')) return members;
            do
            {
                string name = TakeToken('"') ? ReadText() : throw Expected("a name");
                members[name] = TakeToken(':') ? ReadValue(depth + 1) : throw Expected("a colon");
            }
            while (TakeToken(','));
            return TakeToken('}') ? members : throw Expected("a comma or }");
        }

        private List<object> ReadArray(int depth)
        {
            var items = new List<object>();
            if (TakeToken(']')) return items;
            do items.Add(ReadValue(depth + 1));
            while (TakeToken(','));
            return TakeToken(']') ? items : throw Expected("a comma or ]");
        }

        /// <summary>The opening quote has been read.</summary>
        private string ReadText()
        {
            text.Clear();
            while (!Take('"'))
            {
                if (next == json.Length || json[next] < ' ') throw Expected("a closing quote");
                text.Append(Take('\\') ? ReadEscape() : json[next++]);
            }
            return text.ToString();
        }

        private char ReadEscape()
        {
            for (int i = 0; i < Escapes.Length; i++)
            {
                if (Take(Escapes[i])) return Escaped[i];
            }
            if (!Take('u')) throw Expected("an escape");
            int start = next;
            while (next < start + 4)
            {
                if (next == json.Length || !Uri.IsHexDigit(json[next])) throw Expected("a hexadecimal digit");
                next++;
            }
            return (char)Convert.ToInt32(json.Substring(start, 4), 16);
        }

        private double ReadNumber()
        {
            int start = next;
            bool isNegative = Take('-');
            string whole = Take('0') ? "0" : ReadDigits(isNegative ? "a digit" : "a value");
            string fraction = Take('.') ? ReadDigits("a digit") : "";
            int exponent = Take('e') || Take('E') ? ReadExponent() : 0;
            if (next - start > MaxNumberLength) throw Expected($"a number of at most {MaxNumberLength} characters");
            double size = Decimals.Parse(whole + fraction, exponent - fraction.Length);

            // As in the other engines, only the text "-0.0" is negative zero.
            return isNegative && size != 0 ? -size : size;
        }

        /// <summary>One that is far beyond any double is cut down to fit an int.</summary>
        private int ReadExponent()
        {
            int sign = !Take('+') && Take('-') ? -1 : 1;
            string digits = ReadDigits("a digit").TrimStart('0');
            return sign * (digits.Length > 6 ? 1000000 : int.Parse("0" + digits, CultureInfo.InvariantCulture));
        }

        private string ReadDigits(string expected)
        {
            int start = next;
            while (next < json.Length && json[next] >= '0' && json[next] <= '9') next++;
            return next > start ? json.Substring(start, next - start) : throw Expected(expected);
        }

        private void SkipSpace()
        {
            while (next < json.Length && IsSpace(json[next])) next++;
        }

        private static bool IsSpace(char unit) => unit == ' ' || unit == '\n' || unit == '\r' || unit == '\t';

        private bool TakeToken(char token)
        {
            SkipSpace();
            return Take(token);
        }

        private bool Take(char wanted)
        {
            if (next == json.Length || json[next] != wanted) return false;
            next++;
            return true;
        }

        private bool Take(string word)
        {
            if (string.CompareOrdinal(json, next, word, 0, word.Length) != 0) return false;
            next += word.Length;
            return true;
        }

        private FormatException Expected(string what) =>
            new FormatException($"expected {what} at character {next + 1}.");
    }
}
