using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>A JSON object. A member that is null counts as left out.</summary>
    internal sealed class JsonObject
    {
        private readonly Dictionary<string, object> members = new Dictionary<string, object>();

        public ICollection<string> Names => members.Keys;

        public object this[string name]
        {
            get => members.TryGetValue(name, out object value) ? value : null;
            set
            {
                if (value == null) members.Remove(name);
                else members[name] = value;
            }
        }

        public static JsonObject Of<T>(IEnumerable<KeyValuePair<string, T>> members)
        {
            var all = new JsonObject();
            foreach (KeyValuePair<string, T> member in members) all[member.Key] = member.Value;
            return all;
        }

        /// <summary>The member if it is text, else the empty text.</summary>
        public string Text(string name) => this[name] as string ?? "";

        /// <summary>The member if it is a number, else 0.</summary>
        public double Number(string name) => this[name] as double? ?? 0;

        /// <summary>The member if it is an object, else an empty one.</summary>
        public JsonObject Object(string name) => this[name] as JsonObject ?? new JsonObject();
    }
}
