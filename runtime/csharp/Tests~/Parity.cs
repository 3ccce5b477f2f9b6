using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Deadwood.Tests
{
    /// <summary>One case, as Case.java writes it.</summary>
    [Serializable]
    public sealed class Case
    {
        /// <summary>Records are compared without the files that they were made with.</summary>
        internal static readonly byte[] Sources = Encoding.UTF8.GetBytes("{\"deadwood\":\"sources\",\"files\":{}}");

        public Bundle bundle;

        /// <summary>None or one: the bundle to which a tree is reloaded at the tick reloadAt.</summary>
        public Bundle[] edited;
        public int seed, ticks, cap, reloadAt, saveAt;
        public bool watch, scheduled;
        public double tickRate;
        public string tree;

        /// <summary>space, game or population.</summary>
        public string world;

        /// <summary>
        /// The saved game that Java wrote at the tick saveAt, which is loaded in place of this engine's.
        /// </summary>
        public string save;
        /// <summary>The file to which a debug session records the run; empty for none.</summary>
        public string record;

        public Scripted[] leaves, inputs;
        public Placed[] creatures;
        public string[] rules;
    }

    /// <summary>A leaf or an input, with one letter for its result in each tick.</summary>
    [Serializable]
    public sealed class Scripted
    {
        public string name, kind, script;

        public char At(int tick) => script[Math.Min(tick, script.Length - 1)];
    }

    /// <summary>A creature to spawn before the first tick.</summary>
    [Serializable]
    public sealed class Placed
    {
        public string creature, rule;
        public Spot at;
    }

    /// <summary>A point whose height may be left out.</summary>
    [Serializable]
    public sealed class Spot
    {
        public double x, y;
        [System.Runtime.Serialization.OptionalField] public double z;
    }

    /// <summary>
    /// Runs cases, and writes each trace to a file with the case's name and the way that it was run. CSharpParityCheck
    /// in editor/tools compares them with Java's.
    /// </summary>
    internal static class Parity
    {
        private static readonly string[] Ways = { "interpreter", "generated", "switching" };

        /// <summary>A case that is always watched, or is recorded, runs only on the interpreter.</summary>
        public static void Main(string[] paths)
        {
            foreach (string path in paths)
            {
                Case read = UnityEngine.JsonUtility.FromJson<Case>(File.ReadAllText(path));
                foreach (string way in Ways.Take(read.watch || read.record.Length > 0 ? 1 : Ways.Length))
                {
                    var engine = new Engine(way, path);
                    File.WriteAllText(path + "." + way, string.Join("\n", Trace(read, engine)));
                    if (engine.Save != null) File.WriteAllBytes(path + "." + way + "-save", engine.Save);
                }
            }
        }

        private static List<string> Trace(Case read, Engine engine)
        {
            if (read.world == "population") return new PopulationRun(read, engine).Trace();
            return read.tree.Length == 0 ? new LifeRun(read, engine).Trace() : TreeRun.Trace(read, engine);
        }
    }
}
