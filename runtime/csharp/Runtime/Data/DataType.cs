using System;
using System.Globalization;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// What sort of value a type has. An enum is text, Declared is one of the game's own types, and Any is
    /// the type of messages and of statements.
    /// </summary>
    internal enum TypeKind { Bool, Number, Entity, Point, Text, List, Declared, Any }

    /// <summary>The type of a key, an argument or an op.</summary>
    internal sealed class DataType
    {
        public static readonly DataType Any = new DataType("any", TypeKind.Any, Array.Empty<string>(), null);
        public static readonly DataType Entity = new DataType("entity", TypeKind.Entity, Array.Empty<string>(), null);
        public static readonly DataType Text = new DataType("text", TypeKind.Text, Array.Empty<string>(), null);

        public readonly string Name;
        public readonly TypeKind Kind;

        /// <summary>What a key holds before it is written, and what reading through a missing entity gives.</summary>
        public readonly Value Blank;

        /// <summary>The type of a list's items; null for any other type.</summary>
        public readonly DataType Item;

        /// <summary>An enum's values; empty for any other type.</summary>
        private readonly string[] choices;

        public DataType(string name, TypeKind kind, string[] choices, DataType item)
        {
            Name = name;
            Kind = kind;
            this.choices = choices;
            Item = item;
            Blank = MakeBlank();
        }

        /// <summary>Whether its values take one word of memory.</summary>
        public bool IsWord => Kind <= TypeKind.Entity;

        /// <summary>Whether a key of this type can hold a value.</summary>
        public bool Fits(Value value)
        {
            switch (Kind)
            {
                case TypeKind.Bool: return value.IsBool;
                case TypeKind.Number: return value.IsNumber && !double.IsNaN(value.Number);
                case TypeKind.Entity: return value.IsEntity;
                case TypeKind.Point: return value.IsPoint;
                case TypeKind.Text:
                    return value.Content is string text && (choices.Length == 0 || Array.IndexOf(choices, text) >= 0);
                case TypeKind.List: return value.Content is Value[] items && AllFit(items);
                default: return value.IsObject || value.IsNone;
            }
        }

        /// <summary>Returns a value that a game has given for a name, or throws if it does not fit.</summary>
        public Value Require(Value value, string name) => Fits(value) ? value : throw Mismatch(value, name);

        public ArgumentException Mismatch(Value value, string name)
        {
            if (Kind == TypeKind.Number && value.IsNumber) return new ArgumentException($"`{name}` cannot be NaN.");
            string hint = Kind == TypeKind.Entity && value.IsNumber
                ? " An id is whole and not negative, and from 2^53 up it must be a long."
                : "";
            return new ArgumentException($"`{name}` is {Name}, which {Any.Format(value)} is not.{hint}");
        }

        /// <summary>How a value reads inside text.</summary>
        public string Format(Value value)
        {
            if (value.Content is Value[] items)
                return "[" + string.Join(", ", items.Select((Item ?? Any).Format)) + "]";
            if (value.IsObject) return value.Content.ToString();
            if (value.IsPoint) return Format(value.Point);
            if (value.IsBool) return value.Bool ? "true" : "false";
            if (Kind != TypeKind.Entity && Kind != TypeKind.Declared) return Numbers.Text(value.Number);
            return value.IsNone ? "none" : "#" + value.Entity.ToString(CultureInfo.InvariantCulture);
        }

        private static string Format(Point at)
        {
            if (!at.IsSomewhere) return "nowhere";
            string height = at.z == 0 ? "" : ", " + Numbers.Text(at.z);
            return $"({Numbers.Text(at.x)}, {Numbers.Text(at.y)}{height})";
        }

        private bool AllFit(Value[] items)
        {
            foreach (Value each in items)
            {
                if (!Item.Fits(each)) return false;
            }
            return true;
        }

        private Value MakeBlank()
        {
            switch (Kind)
            {
                case TypeKind.Bool: return false;
                case TypeKind.Number: return 0;
                case TypeKind.Entity:
                case TypeKind.Declared: return Value.None;
                case TypeKind.Point: return Point.Nowhere;
                case TypeKind.List: return Array.Empty<Value>();
                default: return choices.Length == 0 ? "" : choices[0];
            }
        }
    }
}
