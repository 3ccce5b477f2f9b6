using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Deadwood
{
    /// <summary>
    /// What a key holds: a bool, a number, text, a point or a list. An entity is its id, and an enum is text.
    /// </summary>
    public struct Value
    {
        /// <summary>The id of no entity.</summary>
        public const int None = -1;

        private static readonly object BoolTag = new object();
        private static readonly object PointTag = new object();
        private static readonly Func<Value, Value, bool> AreSame = Same;

        private double x;
        private readonly double y;

        /// <summary>The text or the list; else a tag, or null for a number.</summary>
        private readonly object content;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Value(double x, double y, object content)
        {
            this.x = x;
            this.y = y;
            this.content = content;
        }

        public bool Bool => x != 0;

        /// <summary>A number. A bool is 0 or 1.</summary>
        public double Number => x;

        public int Entity => (int)x;

        public Point Point => new Point(x, y);

        public string Text => (string)content;

        public IReadOnlyList<Value> List => (Value[])content;

        /// <summary>As a bool, double, string, Point or list of values.</summary>
        public object Boxed
        {
            get
            {
                if (content == null) return x;
                if (content == BoolTag) return Bool;
                return content == PointTag ? Point : content;
            }
        }

        public static implicit operator Value(bool value) => new Value(value ? 1 : 0, 0, BoolTag);

        public static implicit operator Value(double value) => new Value(value, 0, null);

        public static implicit operator Value(Point value) => new Value(value.x, value.y, PointTag);

        public static implicit operator Value(string value) => new Value(0, 0, value ?? "");

        public static implicit operator Value(Value[] items) => new Value(0, 0, items ?? Array.Empty<Value>());

        /// <summary>The text, the list or, within the interpreter, a message.</summary>
        internal object Content => content;

        /// <summary>Whether it is a bool, a number or an entity.</summary>
        internal bool IsWord => content == null || content == BoolTag;

        internal bool IsPoint => content == PointTag;

        /// <summary>What <c>==</c> says of two values of one type.</summary>
        public static bool Same(Value a, Value b)
        {
            if (a.content is Value[] items) return AllMatch(items, (Value[])b.content, AreSame);
            if (a.content is string) return a.Text == b.Text;
            return !a.IsPoint || a.Point.IsSomewhere ? a.x == b.x && a.y == b.y : !b.Point.IsSomewhere;
        }

        /// <summary>Unlike Same, it tells -0 from 0, and one way of being nowhere from another.</summary>
        internal static bool Identical(Value a, Value b)
        {
            if (a.content is Value[] items) return AllMatch(items, (Value[])b.content, Identical);
            return a.content is string ? a.Text == b.Text : Numbers.Identical(a.x, b.x) && Numbers.Identical(a.y, b.y);
        }

        /// <summary>Makes a default value this number.</summary>
        internal void SetNumber(double number) => x = number;

        /// <summary>The value whose Content this is.</summary>
        internal static Value Of(object content) => new Value(0, 0, content);

        private static bool AllMatch(Value[] a, Value[] b, Func<Value, Value, bool> match)
        {
            if (a.Length != b.Length) return false;
            for (int i = 0; i < a.Length; i++)
            {
                if (!match(a[i], b[i])) return false;
            }
            return true;
        }
    }
}
