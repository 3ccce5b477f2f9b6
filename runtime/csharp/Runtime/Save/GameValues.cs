using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>A game's class for a type that it declares, and how a value of it is written in a save.</summary>
    internal sealed class GameType
    {
        public readonly string Name;
        public readonly Type Class;

        private readonly Func<object, string> encode;
        private readonly Func<string, object> decode;

        public GameType(string name, Type type, Func<object, string> encode, Func<string, object> decode)
        {
            Name = name;
            Class = type;
            this.encode = encode;
            this.decode = decode;
        }

        public string Encode(object value) =>
            encode(value) ?? throw new InvalidOperationException($"The encoder of `{Name}` gave null.");

        /// <summary>Null is none. Whatever the game's decoder throws becomes an ArgumentException.</summary>
        public object Decode(string text)
        {
            try { return decode(text); }
            catch (Exception thrown)
            {
                throw new ArgumentException(
                    $"The decoder of `{Name}` threw {thrown.GetType()}: {thrown.Message}", thrown);
            }
        }
    }

    /// <summary>
    /// Checks the values that a game hands over, and writes and reads those in a snapshot, with the types that the game
    /// has bound. Immutable.
    /// </summary>
    internal sealed class GameValues
    {
        /// <summary>Sorted by name.</summary>
        private GameType[] types = Array.Empty<GameType>();

        public GameValues With(GameType type) => new GameValues
        {
            types = types.Where(each => each.Name != type.Name)
                .Concat(new[] { type })
                .OrderBy(each => each.Name, StringComparer.Ordinal)
                .ToArray()
        };

        /// <summary>Returns a value that a game has given for a name, or throws if it is not of the type.</summary>
        public Value Require(Value value, DataType type, string name) =>
            type.Fits(value) && HasBoundClass(value, type) ? value : throw type.Mismatch(value, name);

        public JsonObject Write(DataType type, Value value) =>
            new JsonObject { ["type"] = type.Name, ["value"] = Encode(type, value) };

        /// <summary>The saved value; null if its type has changed since.</summary>
        public Value? Read(JsonObject saved, DataType type) =>
            saved["value"] != null && saved.Text("type") == type.Name ? Decode(saved["value"], type) : null;

        /// <summary>Those of the leaves' state objects that are of a bound type. Null stands for none.</summary>
        public Dictionary<string, JsonObject> WriteStates(Dictionary<string, object> states)
        {
            if (states == null) return null;
            var written = new Dictionary<string, JsonObject>();
            foreach (KeyValuePair<string, object> state in states.Where(each => !(each.Value is PendingWork)))
            {
                GameType type = Array.Find(types, each => each.Class.IsInstanceOfType(state.Value));
                if (type != null)
                    written[state.Key] = new JsonObject { ["type"] = type.Name, ["value"] = type.Encode(state.Value) };
            }
            return written;
        }

        public Dictionary<string, object> ReadStates(Dictionary<string, JsonObject> saved)
        {
            if (saved == null) return null;
            var states = new Dictionary<string, object>();
            foreach (KeyValuePair<string, JsonObject> each in saved)
            {
                object state = each.Value["value"] is string text ? Find(each.Value.Text("type"))?.Decode(text) : null;
                if (state != null) states[each.Key] = state;
            }
            return states;
        }

        /// <summary>A value of a game's type is its codec's text, and none is false.</summary>
        public object Encode(DataType type, Value value)
        {
            switch (type.Kind)
            {
                case TypeKind.List: return value.List.Select(item => Encode(type.Item, item)).ToArray();
                case TypeKind.Declared: return value.IsNone ? (object)false : CodecOf(type).Encode(value.Content);
                case TypeKind.Entity: return EntityIds.ToJson(value.Entity);
                case TypeKind.Number: return value.Number;
                default: return value.Boxed;
            }
        }

        /// <summary>What Encode wrote; null if it is of another type.</summary>
        public Value? Decode(object json, DataType type)
        {
            if (type.Kind == TypeKind.Declared)
                return Value.Of(json is string text ? CodecOf(type).Decode(text) : null);
            if (type.Kind != TypeKind.List) return ExactJson.Read(json, type);
            List<Value?> items = (json as List<object>)?.ConvertAll(item => Decode(item, type.Item));
            if (items == null || !items.TrueForAll(item => item.HasValue)) return null;
            return items.Select(item => item.Value).ToArray();
        }

        private bool HasBoundClass(Value value, DataType type)
        {
            if (type.Kind == TypeKind.Declared)
                return value.IsNone || Find(type.Name)?.Class.IsInstanceOfType(value.Content) != false;
            if (type.Item?.Kind != TypeKind.Declared) return true;
            foreach (Value item in (Value[])value.Content)
            {
                if (!HasBoundClass(item, type.Item)) return false;
            }
            return true;
        }

        private GameType CodecOf(DataType type) => Find(type.Name) ?? throw new ArgumentException(
            $"The type `{type.Name}` has no codec, so its values cannot be saved or loaded. " +
            "Give it one with Bindings.Type.");

        private GameType Find(string name)
        {
            foreach (GameType type in types)
            {
                if (type.Name == name) return type;
            }
            return null;
        }
    }
}
