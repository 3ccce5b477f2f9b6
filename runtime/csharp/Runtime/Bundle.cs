using System;
using System.Collections.Generic;
using System.ComponentModel;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// The bundle.json that <c>deadwood export --to bundle</c> writes, as JsonUtility reads it. Pass it to a
    /// <see cref="Life"/>, or call <see cref="LoadTree"/>. Its tables are public only for JsonUtility.
    /// </summary>
    [Serializable]
    public sealed class Bundle
    {
        private const int KnownFormat = 1;

        public int format;
        [EditorBrowsable(EditorBrowsableState.Never)] public string[] attributes;
        [EditorBrowsable(EditorBrowsableState.Never)] public EventRow[] events;
        [EditorBrowsable(EditorBrowsableState.Never)] public FunctionRow[] functions;
        [EditorBrowsable(EditorBrowsableState.Never)] public TreeRow[] trees;
        [EditorBrowsable(EditorBrowsableState.Never)] public CreatureRow[] creatures;
        [EditorBrowsable(EditorBrowsableState.Never)] public ItemRow[] items;
        [EditorBrowsable(EditorBrowsableState.Never)] public LootRow[] loot;
        [EditorBrowsable(EditorBrowsableState.Never)] public SpawnRow[] spawns;
        [EditorBrowsable(EditorBrowsableState.Never)] public ExpressionRow[] expressions;

        /// <summary>A tree, bound to a game's code. Share it among any number of agents.</summary>
        public Program LoadTree(string name, Bindings bindings)
        {
            CheckFormat();
            TreeRow tree = Array.Find(trees, each => each.name == name) ?? throw Missing("tree", name);
            return new Program(this, tree.program, bindings, Vocabulary.Basics()).Linked();
        }

        internal void CheckFormat()
        {
            if (format != KnownFormat || expressions == null)
            {
                throw new ArgumentException(
                    $"This engine reads bundles of format {KnownFormat}, and this is " +
                    (expressions == null ? "not a bundle." : $"format {format}."));
            }
        }

        internal static T Named<T>(IReadOnlyDictionary<string, T> all, string name, string what) =>
            all.TryGetValue(name, out T found) ? found : throw Missing(what, name);

        private static ArgumentException Missing(string what, string name) =>
            new ArgumentException($"There is no {what} named `{name}`.");
    }
}
