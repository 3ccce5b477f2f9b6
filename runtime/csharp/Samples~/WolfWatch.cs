using System;
using Deadwood.Generated;

namespace Deadwood.Samples
{
    /// <summary>
    /// Runs the tree of samples/wolf on generated code, watches it for a tick, and reloads it. Its arguments are the
    /// exported bundle.json, and that of an edited project.
    /// </summary>
    public static class WolfWatch
    {
        public static void Main(string[] arguments)
        {
            Bundle bundle = BundleFile.Read(arguments[0]);
            Bundle editedBundle = BundleFile.Read(arguments[1]);
            Program brain = bundle.LoadTree("wolf", GameTrees.Use(new WolfNodes().Bindings()));
            Console.WriteLine($"generated {brain.IsGenerated}");
            var wolves = new Population(seed: 0);
            Agent agent = wolves.Add(0, new Wolf(), brain);
            wolves.Tick(0);

            agent.Watcher = new Printer();
            wolves.Tick(0.05);
            agent.Watcher = null;

            Program edited = editedBundle.LoadTree("wolf", new WolfNodes().Bindings());
            wolves.Reload(brain, edited);
            for (int tick = 2; tick < 100; tick++) wolves.Tick(tick / 20.0);
        }
    }

    /// <summary>Prints what each node gives, and why.</summary>
    public sealed class Printer : Watcher
    {
        public override void Noted(NodeInfo node, Message why) => Console.WriteLine($"{node.Path}: {why}");

        public override void Returned(NodeInfo node, Run run, bool entering, Status status) =>
            Console.WriteLine($"{node.Path} gave {status}");
    }
}
