using System;
using System.Diagnostics;
using System.IO;
using System.Threading;
using Deadwood.Debugging;

namespace Deadwood.Samples
{
    /// <summary>
    /// A console game that the editor can debug. It runs a few creatures of samples/village until its input ends or
    /// Enter is pressed. Its one argument is the folder of the export, and DEADWOOD_EDITOR has the editor's address.
    /// </summary>
    public static class Village
    {
        public static void Main(string[] arguments)
        {
            string export = arguments[0];
            Bundle bundle = BundleFile.Read(Path.Combine(export, "bundle.json"));
            var life = new Life(bundle, new OpenField(1.0 / bundle.tickRate), seed: 0);
            life.Births.Spawn("zombie", new Point(0, 0));
            life.Births.Spawn("villager", new Point(20, 5));

            DebugSession.Of(life, export).Link(Environment.GetEnvironmentVariable("DEADWOOD_EDITOR"));

            var step = new FixedStep(bundle.tickRate, life, life.Tick);
            var input = new Thread(() => Console.ReadLine()) { IsBackground = true };
            input.Start();
            for (var frame = Stopwatch.StartNew(); !input.Join(TimeSpan.FromSeconds(1.0 / 60));)
            {
                double seconds = frame.Elapsed.TotalSeconds;
                frame.Restart();
                step.Advance(seconds);
            }
        }
    }
}
