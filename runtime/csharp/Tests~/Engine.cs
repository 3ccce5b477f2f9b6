using System;
using System.Reflection;

namespace Deadwood.Tests
{
    /// <summary>One way to run a case: interpreter, generated, or switching between the two.</summary>
    internal sealed class Engine
    {
        private static readonly Watcher Idle = new IdleWatcher();

        private readonly string way, caseName;

        public Engine(string way, string caseName)
        {
            this.way = way;
            this.caseName = caseName;
        }

        /// <summary>The saved game that the case has written, if any.</summary>
        public byte[] Save { get; set; }

        private bool IsGenerated => way != "interpreter";

        /// <summary>The source of all cases is in one assembly, each in a namespace of its own.</summary>
        public Bindings<T> Prepare<T>(Bindings<T> bindings)
        {
            if (!IsGenerated) return bindings;
            Assembly.LoadFrom("Trees.dll")
                .GetType($"Deadwood.Generated.Case_{caseName.Replace('-', '_')}.GameTrees", true)
                .GetMethod("Use")
                .MakeGenericMethod(typeof(T))
                .Invoke(null, new object[] { bindings });
            return bindings;
        }

        public void Loaded(Program program)
        {
            if (program.IsGenerated != IsGenerated)
                throw new InvalidOperationException($"{caseName} does not run as asked: {way}");
        }

        /// <summary>An agent that is watched runs on the interpreter.</summary>
        public Watcher WatcherIn(int tick) => way == "switching" && tick % 3 == 2 ? Idle : null;

        private sealed class IdleWatcher : Watcher { }
    }
}
