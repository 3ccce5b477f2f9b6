using System;
using System.Collections.Generic;
using System.Linq;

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

        private readonly double x, y;

        /// <summary>The text or the list; else a tag, or null for a number.</summary>
        private readonly object content;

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

        /// <summary>What <c>==</c> says of two values of one type.</summary>
        public static bool Same(Value a, Value b)
        {
            if (a.content is Value[]) return a.List.Count == b.List.Count && a.List.Zip(b.List, Same).All(same => same);
            if (a.content is string) return a.Text == b.Text;
            return a.content != PointTag || a.Point.IsSomewhere ? a.x == b.x && a.y == b.y : !b.Point.IsSomewhere;
        }

        /// <summary>Returns this value, which a game is putting in a key, or throws if it is NaN.</summary>
        internal Value NotNaN(string name) => HasNaN ? throw new ArgumentException($"`{name}` cannot be NaN.") : this;

        private bool HasNaN =>
            content is Value[] items ? Array.Exists(items, item => item.HasNaN) : content == null && double.IsNaN(x);

        /// <summary>How it reads inside text, given its type in the bundle.</summary>
        internal string Format(string type)
        {
            if (content is Value[] items) return "[" + string.Join(", ", items.Select(item => item.Format(type))) + "]";
            if (content == PointTag) return Point.IsSomewhere ? $"({Numbers.Text(x)}, {Numbers.Text(y)})" : "nowhere";
            if (content == BoolTag) return Bool ? "true" : "false";
            if (content != null) return Text;
            if (type != "entity" && type != "list<entity>") return Numbers.Text(x);
            return x < 0 ? "none" : "#" + Numbers.Text(x);
        }
    }
}
