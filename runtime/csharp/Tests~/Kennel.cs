using System;
using System.Collections.Concurrent;
using System.IO;
using System.Threading;
using Deadwood.Debugging;
using Deadwood.Generated;
using Deadwood.Samples;
using UnityEngine;

namespace Deadwood.Tests
{
    /// <summary>
    /// Games of dogs on generated code, which CSharpLinkCheck debugs. They print what it waits for, and obey the lines
    /// of their input. The arguments are "population" or "scene", the editor's address, and the export's folder.
    /// </summary>
    internal static class Kennel
    {
        /// <summary>Too many for the editor to watch them all, which would put them on the interpreter.</summary>
        private const int Dogs = 100;

        private static readonly BlockingCollection<string> Orders = new BlockingCollection<string>();
        private static string export;

        public static void Main(string[] arguments)
        {
            export = arguments[2];
            new Thread(ReadOrders) { IsBackground = true }.Start();
            if (arguments[0] == "scene") PlayScene(arguments[1]);
            else PlayPopulation(arguments[1]);
        }

        /// <summary>Each dog's label says how loud its last bark was, and what runs it.</summary>
        private static void PlayPopulation(string address)
        {
            Program brain = LoadBrain();
            var dogs = new Population(0) { OnFault = Console.WriteLine };
            for (int id = 0; id < Dogs; id++) dogs.Add(id, new Dog(), brain);
            DebugSession session = DebugSession.Of(dogs, export).Named("Kennel").RecordOnly(id => id == 1);
            session.OnWarning = Console.WriteLine;
            session.Labels(id => Describe(dogs.Find(id))).Positions(id => new Point(id, 5)).Link(address);
            session.Record("whole.dwrec").KeepLast(1);
            bool wasPaused = false;
            for (int frame = 0; ; frame++)
            {
                string order = NextOrder();
                if (order == "end") return;
                if (order == "add") dogs.Add(dogs.Agents.Count, new Dog(), brain);
                if (order == "reload") dogs.Reload(brain, brain = LoadBrain());
                if (order == "dispose") session.Dispose();
                if (order == "describe") Console.WriteLine(Describe(dogs.Find(50)));
                if (order == "crash") Crash(dogs, session);
                dogs.Tick(frame / 20.0);
                if (session.IsPaused != wasPaused) Console.WriteLine(session.IsPaused ? "paused" : "resumed");
                wasPaused = session.IsPaused;
            }
        }

        /// <summary>One dog walks to its post, on the NavMesh.</summary>
        private static void PlayScene(string address)
        {
            var body = new GameObject("Rex");
            body.AddComponent<UnityEngine.AI.NavMeshAgent>();
            body.Attach(new DeadwoodTree { bundle = Asset("bundle.json"), tree = "walk" });
            DeadwoodDebugger debugger = new GameObject("debugger")
                .Attach(new DeadwoodDebugger { sources = Asset("sources.json"), address = address });
            for (string order = NextOrder(); order != "end"; order = NextOrder())
            {
                if (order == "disable") debugger.enabled = false;
                Scene.Play(3);
            }
        }

        private static TextAsset Asset(string name) => new TextAsset { text = File.ReadAllText($"{export}/{name}") };

        private static void ReadOrders()
        {
            for (string line = Console.ReadLine(); line != null; line = Console.ReadLine()) Orders.Add(line);
            Orders.Add("end");
        }

        /// <summary>Null if none comes within a frame.</summary>
        private static string NextOrder() => Orders.TryTake(out string order, 5) ? order : null;

        private static Program LoadBrain() => BundleFile.Read(export + "/bundle.json").LoadTree(
            "dog",
            GameTrees.Use(new Bindings<Dog>().Action("bark", call => (call.Self.Volume = call.Number("volume")) > 0)));

        private static string Describe(Agent dog) =>
            $"{((Dog)dog.Owner).Volume} {(dog.Generated == null ? "interpreted" : "generated")}";

        private static void Crash(Population dogs, DebugSession session)
        {
            for (int i = 0; i < 300; i++) dogs.Tick(dogs.Seconds + 0.05);
            session.Write("last.dwrec");
            Console.WriteLine($"ticks {dogs.Ticks}");
            throw new InvalidOperationException("The kennel is on fire.");
        }

        private sealed class Dog
        {
            public double Volume;
        }
    }
}
