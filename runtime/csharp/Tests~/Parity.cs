using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Deadwood.Tests
{
    /// <summary>One case, as Case.java writes it.</summary>
    [Serializable]
    public sealed class Case
    {
        public Bundle bundle;

        /// <summary>None or one: the bundle to which a tree is reloaded at the tick reloadAt.</summary>
        public Bundle[] edited;
        public int seed, ticks, cap, reloadAt;
        public bool watch;
        public double tickRate;
        public string tree;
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
        public Point at;
    }

    /// <summary>
    /// Runs cases, and writes each trace to a file with the case's name and the way that it was run. CSharpParityCheck
    /// in editor/tools compares them with Java's.
    /// </summary>
    internal static class Parity
    {
        private static readonly string[] Ways = { "interpreter", "generated", "switching" };

        /// <summary>A case that is always watched runs only on the interpreter.</summary>
        public static void Main(string[] paths)
        {
            foreach (string path in paths)
            {
                Case read = UnityEngine.JsonUtility.FromJson<Case>(File.ReadAllText(path));
                foreach (string way in Ways.Take(read.watch ? 1 : Ways.Length))
                {
                    var engine = new Engine(way, path);
                    List<string> trace = read.tree.Length == 0 ? TraceLife(read, engine) : TreeRun.Trace(read, engine);
                    File.WriteAllText(path + "." + way, string.Join("\n", trace));
                }
            }
        }

        private static List<string> TraceLife(Case read, Engine engine)
        {
            var field = new TestField();
            Life life = null;
            life = new Life(read.bundle, field, read.seed, engine.Prepare(TestField.GameBindings(() => life)))
            {
                OnEvent = it => field.Lines.Add(
                    Row(it.Tick, it.Kind, it.Being?.Id ?? -1, it.Other, it.Kind == EventKind.Fault ? "" : it.What,
                        it.Amount, it.At)),
            };
            foreach (CompiledCreature kind in life.Content.Creatures.Values.Where(each => each.Row.brain.Length > 0))
                engine.Loaded(kind.Program);
            life.Births.Cap = read.cap;
            life.Spawners.Use(read.rules.Select(rule => new Spawner(rule)));
            foreach (Placed each in read.creatures) life.Births.Spawn(each.creature, each.at, each.rule);
            for (; field.Tick < read.ticks; field.Tick++)
            {
                foreach (Being being in life.Beings) being.Agent.Watcher = engine.WatcherIn(field.Tick);
                life.Tick(field.Tick / 20.0);
                if (field.Tick % 10 != 9) continue;
                field.Lines.AddRange(life.Beings.Select(
                    it =>
                        Row(it.Id, it.Creature, it.Phase, it.Position, it.Facing, it.Health, it.Mount, it.IsBurning,
                            read.bundle.attributes.Select(it.Attribute),
                            it.Compiled.Row.variables.Select(each => it.Variable(each.name)),
                            it.Equipment.Select(
                                gear => gear == null ? Row() : Row(gear.Item, gear.Wear, gear.DropChance, gear.Marks)),
                            Row(it.Opacity, it.DeathProgress, it.IsIndexed, it.CollidesWithCreatures,
                                it.CollidesWithObstacles, it.IsAloft, it.TiltsWithGround),
                            (object)it.HitDirection ?? Row(),
                            life.Condition.Save(it).Select(each => Row(each.Key, each.Value)))));
                field.Lines.AddRange(life.Props.All.Select(it => Row(it.Id, it.Kind, it.What, it.Amount, it.At)));
            }
            return field.Lines;
        }

        private static string Row(params object[] items) => Show(items);

        private static string Show(object value)
        {
            if (value is Value plain) return Show(plain.Boxed);
            if (value is Point point) return Row(point.x, point.y);
            if (value is string text) return text;
            if (value is IEnumerable items) return "[" + string.Join(" ", items.Cast<object>().Select(Show)) + "]";
            if (value is bool || value is Enum) return value.ToString().ToLowerInvariant();
            double number = Convert.ToDouble(value, CultureInfo.InvariantCulture);
            if (double.IsNaN(number) || (number == Math.Floor(number) && Math.Abs(number) < 1e9))
                return Numbers.Text(number);
            return BitConverter.DoubleToInt64Bits(number).ToString("x16", CultureInfo.InvariantCulture);
        }
    }
}
