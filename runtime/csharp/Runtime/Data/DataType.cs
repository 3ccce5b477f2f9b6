using System;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// What sort of value a type has. An enum is text. Any is the type of messages and of statements.
    /// </summary>
    internal enum TypeKind { Bool, Number, Entity, Point, Text, List, Any }

    /// <summary>The type of a key, an argument or an op.</summary>
    internal sealed class DataType
    {
        public static readonly DataType Any = new DataType("any", TypeKind.Any, Array.Empty<string>(), null);

        public readonly string Name;
        public readonly TypeKind Kind;

        /// <summary>What a key holds before it is written, and what reading through a missing entity gives.</summary>
        public readonly Value Blank;

        /// <summary>An enum's values; empty for any other type.</summary>
        private readonly string[] choices;
        private readonly DataType item;

        public DataType(string name, TypeKind kind, string[] choices, DataType item)
        {
            Name = name;
            Kind = kind;
            this.choices = choices;
            this.item = item;
            Blank = MakeBlank();
        }

        /// <summary>Whether its values take one word of memory.</summary>
        public bool IsWord => Kind <= TypeKind.Entity;

        /// <summary>
        /// Whether a key of this type can hold a value. A bool and a number can stand for each other.
        /// </summary>
        public bool Fits(Value value)
        {
            switch (Kind)
            {
                case TypeKind.Point: return value.IsPoint;
                case TypeKind.Text:
                    return value.Content is string text && (choices.Length == 0 || Array.IndexOf(choices, text) >= 0);
                case TypeKind.List: return value.Content is Value[] items && AllFit(items);
                default: return value.IsWord && !double.IsNaN(value.Number);
            }
        }

        /// <summary>Returns a value that a game has given for a name, or throws if it does not fit.</summary>
        public Value Require(Value value, string name)
        {
            if (Fits(value)) return value;
            if (IsWord && value.IsWord) throw new ArgumentException($"`{name}` cannot be NaN.");
            throw new ArgumentException($"`{name}` is {Name}, which {Any.Format(value)} is not.");
        }

        /// <summary>How a value reads inside text.</summary>
        public string Format(Value value)
        {
            if (value.Content is Value[] items)
                return "[" + string.Join(", ", items.Select((item ?? Any).Format)) + "]";
            if (value.Content is string text) return text;
            if (value.IsPoint)
            {
                Point at = value.Point;
                return at.IsSomewhere ? $"({Numbers.Text(at.x)}, {Numbers.Text(at.y)})" : "nowhere";
            }
            if (Kind == TypeKind.Bool || (Kind == TypeKind.Any && value.Boxed is bool))
                return value.Bool ? "true" : "false";
            if (Kind != TypeKind.Entity) return Numbers.Text(value.Number);
            return value.Entity < 0 ? "none" : "#" + Numbers.Text(value.Entity);
        }

        private bool AllFit(Value[] items)
        {
            foreach (Value each in items)
            {
                if (!item.Fits(each)) return false;
            }
            return true;
        }

        private Value MakeBlank()
        {
            switch (Kind)
            {
                case TypeKind.Bool: return false;
                case TypeKind.Number: return 0;
                case TypeKind.Entity: return Value.None;
                case TypeKind.Point: return Point.Nowhere;
                case TypeKind.List: return Array.Empty<Value>();
                default: return choices.Length == 0 ? "" : choices[0];
            }
        }
    }
}
