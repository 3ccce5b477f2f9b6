using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Samples;

namespace Deadwood.Tests
{
    /// <summary>
    /// Runs the check that its arguments name, or a sample's Main with any further ones. CSharpEngineCheck in
    /// editor/tools lists the checks, and exports the projects that they load.
    /// </summary>
    internal static class Check
    {
        public static void Main(string[] arguments) => Type.GetType(arguments[0], true).GetMethod(arguments[1])
            .Invoke(null, arguments.Length > 2 ? new object[] { arguments.Skip(2).ToArray() } : null);

        public static Bundle Export(string name = "arena") => BundleFile.Read(name + "/bundle.json");

        public static void Equal<T>(T wanted, T got)
        {
            if (!Equals(wanted, got)) throw new InvalidOperationException($"wanted {wanted}, got {got}");
        }

        public static void Near(double wanted, double got, double tolerance) =>
            Equal(wanted, Math.Abs(wanted - got) <= tolerance ? wanted : got);

        public static void Lines(string wanted, IEnumerable<string> got) => Equal(wanted, string.Join(", ", got));

        public static void Has(string part, string text) => Equal(part, text.Contains(part) ? part : text);

        public static void Throws<T>(string part, Action work) where T : Exception
        {
            try { work(); }
            catch (T thrown)
            {
                Has(part, thrown.Message);
                return;
            }
            throw new InvalidOperationException($"wanted an error with: {part}");
        }

        public static string Running(Agent agent) => string.Join(" ", agent.RunningNodes().Select(node => node.Id));

        /// <summary>Ticks on, at 20 ticks a second.</summary>
        public static void Play(IClocked clock, Action<double> tick, int ticks)
        {
            for (int i = 0; i < ticks; i++) tick(clock.Ticks / 20.0);
        }

        public static void Play(Population all, int ticks) => Play(all, all.Tick, ticks);

        /// <summary>A population in which a fault fails the check.</summary>
        public static Population Strict() =>
            new Population(0) { OnFault = fault => throw new InvalidOperationException(fault) };
    }
}
