using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Deadwood
{
    /// <summary>
    /// What a key holds: a bool, a number, text, a point, an object of one of the game's types, or a list. An entity is
    /// its id, and an enum is text. Reading it as what it is not throws an InvalidCastException.
    /// </summary>
    public struct Value
    {
        /// <summary>The id of no entity. A key of one of the game's types holds this while it has no object.</summary>
        public const int None = -1;

        private static readonly Tag BoolTag = new Tag(), PointTag = new Tag();

        /// <summary>Marks a long that x cannot hold exactly. Its y is then what EntityIds makes of it.</summary>
        private static readonly Tag LargeTag = new Tag();
        private static readonly Func<Value, Value, bool> AreSame = Same, AreIdentical = Identical;

        private double x;
        private readonly double y, z;

        /// <summary>The text, the list or the game's object; else a tag, or null for a number.</summary>
        private readonly object content;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private Value(double x, double y, double z, object content)
        {
            this.x = x;
            this.y = y;
            this.z = z;
            this.content = content;
        }

        public bool Bool => Number != 0;

        /// <summary>A number. A bool is 0 or 1.</summary>
        public double Number
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => content == null ? x : TaggedNumber();
        }

        /// <summary>An id, or None.</summary>
        public long Entity => IsEntity ? EntityIds.FromWord(Word) : throw IsNot("an entity");

        public Point Point => content == PointTag ? new Point(x, y, z) : throw IsNot("a point");

        public string Text => content as string ?? throw IsNot("text");

        public IReadOnlyList<Value> List => content as Value[] ?? throw IsNot("a list");

        /// <summary>
        /// As a bool, double, string, Point, list of values or object of the game's. An id from 2^53 up is a long.
        /// </summary>
        public object Boxed
        {
            get
            {
                if (content == null) return x;
                if (content == BoolTag) return Bool;
                if (content == LargeTag) return Entity;
                return content == PointTag ? Point : content;
            }
        }

        /// <summary>The text, the list, the game's object or, within the interpreter, a message.</summary>
        internal object Content => content;

        /// <summary>An entity as ops hold it.</summary>
        internal double Word => content == LargeTag ? y : x;

        internal bool IsBool => content == BoolTag;

        internal bool IsNumber => content == null || content == LargeTag;

        internal bool IsEntity => content == null ? EntityIds.IsExact(x) : content == LargeTag;

        internal bool IsPoint => content == PointTag;

        internal bool IsNone => content == null && x == None;

        internal bool IsObject => content != null && !(content is Tag);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static implicit operator Value(bool value) => new Value(value ? 1 : 0, 0, 0, BoolTag);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static implicit operator Value(double value) => new Value(value, 0, 0, null);

        /// <summary>An id of any size, or a number.</summary>
        public static implicit operator Value(long value) => value < EntityIds.FirstLarge
            ? new Value(value, 0, 0, null)
            : new Value(value, EntityIds.ToWord(value), 0, LargeTag);

        public static implicit operator Value(Point value)
        {
            // A game may have written the height itself, which the constructor then has not seen.
            if (value.z != 0) value = new Point(value.x, value.y, value.z);
            return new Value(value.x, value.y, value.z == 0 ? 0 : value.z, PointTag);
        }

        public static implicit operator Value(string value) => new Value(0, 0, 0, value ?? "");

        public static implicit operator Value(Value[] items) => new Value(0, 0, 0, items ?? Array.Empty<Value>());

        /// <summary>An object of one of the game's own types. Null is None.</summary>
        public static Value Of(object content) => new Value(content == null ? None : 0, 0, 0, content);

        /// <summary>What <c>==</c> says of two values of one type.</summary>
        public static bool Same(Value a, Value b)
        {
            if (a.content is Value[] items) return AllMatch(items, b.content as Value[], AreSame);
            if (a.IsObject || b.IsObject) return Equals(a.content, b.content);
            if (!a.IsPoint) return a.x == b.x && (a.content != b.content || a.y == b.y);
            return a.Point.IsSomewhere ? a.x == b.x && a.y == b.y && a.z == b.z : !b.Point.IsSomewhere;
        }

        /// <summary>The object of one of the game's own types; null if there is none.</summary>
        public T As<T>()
        {
            if (IsNone) return default(T);
            return IsObject && content is T ? (T)content : throw IsNot("a " + typeof(T).Name);
        }

        /// <summary>Unlike Same, it tells -0 from 0, and one way of being nowhere from another.</summary>
        internal static bool Identical(Value a, Value b)
        {
            if (a.content is Value[] items) return AllMatch(items, b.content as Value[], AreIdentical);
            if (a.IsObject || b.IsObject) return Equals(a.content, b.content);
            return Numbers.Identical(a.x, b.x) && Numbers.Identical(a.y, b.y) && a.z == b.z;
        }

        /// <summary>Makes a default value this number.</summary>
        internal void SetNumber(double number) => x = number;

        private static bool AllMatch(Value[] a, Value[] b, Func<Value, Value, bool> match)
        {
            if (b == null || a.Length != b.Length) return false;
            for (int i = 0; i < a.Length; i++)
            {
                if (!match(a[i], b[i])) return false;
            }
            return true;
        }

        private double TaggedNumber() => content == BoolTag || content == LargeTag ? x : throw IsNot("a number");

        private InvalidCastException IsNot(string what) =>
            new InvalidCastException($"The value {DataType.Any.Format(this)} is not {what}.");

        /// <summary>Says what the numbers of a value mean.</summary>
        private sealed class Tag { }
    }
}
