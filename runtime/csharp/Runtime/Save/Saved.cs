using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// A value in a saved game, with its place. Reading it as what it is not refuses the file, with an
    /// InvalidDataException.
    /// </summary>
    internal sealed class Saved
    {
        /// <summary>
        /// Its name in the object that has it, or its index. That of the whole save is the file's name.
        /// </summary>
        public readonly string Key;

        private readonly Saved parent;
        private readonly object value;

        public Saved(Saved parent, string key, object value)
        {
            this.parent = parent;
            Key = key;
            this.value = value;
        }

        public bool IsPresent => value != null;

        private string Pointer => parent == null ? "" : parent.Pointer + "/" + Key;

        /// <summary>A member of this object, which may be absent.</summary>
        public Saved this[string member] => new Saved(this, member, Object()[member]);

        public JsonObject Object() => value as JsonObject ?? throw Damaged();

        public IEnumerable<Saved> Members() => Object().Names.Select(name => this[name]);

        public Saved[] Items() => (value as List<object> ?? throw Damaged())
            .Select((item, index) => new Saved(this, index.ToString(CultureInfo.InvariantCulture), item))
            .ToArray();

        public T[] List<T>(Converter<Saved, T> read) => Array.ConvertAll(Items(), read);

        /// <summary>As List, for one that is left out when it is empty.</summary>
        public T[] ListIfPresent<T>(Converter<Saved, T> read) => IsPresent ? List(read) : Array.Empty<T>();

        /// <summary>Its value; null if it is of another type. It must be there.</summary>
        public Value? IfOfType(DataType type, GameValues values) => values.Decode(value ?? throw Damaged(), type);

        public string Text() => value as string ?? throw Damaged();

        /// <summary>The one of these names that it is, in any case.</summary>
        public string OneOf(string[] names) =>
            Array.Find(names, name => string.Equals(name, Text(), StringComparison.OrdinalIgnoreCase))
                ?? throw Damaged();

        public T OneOf<T>() => (T)Enum.Parse(typeof(T), OneOf(Enum.GetNames(typeof(T))));

        public bool Flag() => value as bool? ?? throw Damaged();

        /// <summary>Any number but NaN.</summary>
        public double Number()
        {
            double number = ExactJson.Number(value) ?? double.NaN;
            return double.IsNaN(number) ? throw Damaged() : number;
        }

        public Point Point() => ExactJson.Point(value) ?? throw Damaged();

        /// <summary>An id, or Value.None.</summary>
        public long Entity() => ExactJson.Entity(value) ?? throw Damaged();

        /// <summary>An id that is not none.</summary>
        public long Id() => Entity() == Value.None ? throw Damaged() : Entity();

        /// <summary>A whole number that a double holds exactly, such as a time in microseconds.</summary>
        public double Whole(double least = -EntityIds.FirstLarge, double most = EntityIds.FirstLarge)
        {
            double number = Number();
            return number == Math.Floor(number) && number >= least && number <= most ? (long)number : throw Damaged();
        }

        public int Int(int least = int.MinValue, int most = int.MaxValue) => (int)Whole(least, most);

        /// <summary>The snapshot of an agent that it is.</summary>
        public AgentSnapshot Snapshot(Program program)
        {
            try
            {
                AgentSnapshot snapshot = NamedState.Read(Object(), program);

                // A codec that throws must do so now, and not half way through a load.
                program.Values.ReadStates(snapshot.States);
                return snapshot;
            }
            catch (ArgumentException unusable)
            {
                throw Refusal($"This save cannot be loaded, at {Pointer}: {unusable.Message}", unusable);
            }
        }

        public InvalidDataException Damaged() => Refusal($"This save is damaged, at {Pointer}. Choose another file.");

        public InvalidDataException Refusal(string message, Exception cause = null) =>
            parent == null ? new InvalidDataException($"{Key}: {message}", cause) : parent.Refusal(message, cause);
    }
}
