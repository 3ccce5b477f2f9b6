using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// The bundle.json that <c>deadwood export --to bundle</c> writes, as JsonUtility reads it. Pass it to a
    /// <see cref="Life"/>, or call <see cref="LoadTree"/>. Its tables are public only for JsonUtility.
    /// </summary>
    [Serializable]
    public sealed partial class Bundle
    {
        /// <summary>The only format that this engine reads.</summary>
        public const int KnownFormat = 4;

        [NonSerialized] private BundleReader read;

        /// <summary>A tree, bound to a game's code. Share it among any number of agents.</summary>
        public Program LoadTree(string name, Bindings bindings) => LoadTree(name, bindings, false);

        /// <summary>Null if it has none of this name.</summary>
        internal ProgramData FindTree(string name) =>
            Read().Programs.Find(each => each.Tree == name && each.Root != null);

        internal ProgramData Tree(string name) =>
            FindTree(name) ?? throw Missing("tree", name, Read().Programs.Select(each => each.Tree));

        internal Program LoadTree(string name, Bindings bindings, bool allowsOldSource)
        {
            ProgramData tree = Tree(name);
            var vocabulary = new Vocabulary();
            if (bindings.Surroundings != null)
            {
                GameWorld world = bindings.Surroundings;
                var entities = new GameEntities(world);
                vocabulary.AddWorld(entities, new GameSurroundings(world, entities));
            }
            var linker = new Linker(Read(), bindings, vocabulary) { AllowsOldSource = allowsOldSource };
            return linker.Load(() => linker.Link(tree));
        }

        /// <summary>Its programs, which are read once however many trees are loaded.</summary>
        internal BundleReader Read() => read ?? (read = BundleReader.Read(this));

        internal static T Named<T>(IReadOnlyDictionary<string, T> all, string name, string what) =>
            all.TryGetValue(name, out T found) ? found : throw Missing(what, name, all.Keys);

        internal static ArgumentException Missing(string what, string name, IEnumerable<string> known = null) =>
            new ArgumentException($"There is no {what} named `{name}`.{Hints.DidYouMean(name, known)}");
    }
}
