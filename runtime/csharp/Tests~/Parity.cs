using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Deadwood.Tests
{
    /// <summary>One case, as ParityCheck writes it.</summary>
    [Serializable]
    public sealed class Case
    {
        public Bundle bundle;
        public int seed, ticks, cap;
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
    /// Runs each case that is named on the command line, and writes its trace beside it. ParityCheck in editor/tools
    /// compares it with Java's.
    /// </summary>
    internal sealed class Parity : IHost
    {
        private readonly List<string> events = new List<string>();
        private Agent only;
        private int tick;

        public static void Main(string[] paths)
        {
            foreach (string path in paths)
            {
                Case read = UnityEngine.JsonUtility.FromJson<Case>(File.ReadAllText(path));
                File.WriteAllText(
                    path + ".csharp",
                    string.Join("\n", read.tree.Length == 0 ? TraceLife(read) : new Parity().TraceTree(read)));
            }
        }

        public Agent FindAgent(int id) => id == 0 ? only : null;

        public object FindEntity(int id) => null;

        public void Fault(Agent agent, string message) { }

        public void Log(Agent agent, string message) => events.Add("log " + message);

        public void StateEntered(Agent agent, string name) { }

        public void EventSent(Agent agent, string name, int receiver) { }

        private static List<string> TraceLife(Case read)
        {
            var field = new TestField();
            Life life = null;
            life = new Life(read.bundle, field, read.seed, TestField.GameBindings(() => life))
            {
                OnEvent = it => field.Lines.Add(
                    Row(it.Tick, it.Kind, it.Being?.Id ?? -1, it.Other, it.Kind == EventKind.Fault ? "" : it.What,
                        it.Amount, it.At)),
            };
            life.Births.Cap = read.cap;
            life.Spawners.Use(read.rules.Select(rule => new Spawner(rule)));
            foreach (Placed each in read.creatures) life.Births.Spawn(each.creature, each.at, each.rule);
            for (; field.Tick < read.ticks; field.Tick++)
            {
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

        private static Status StatusOf(char letter)
        {
            if (letter == 'S') return Status.Success;
            return letter == 'F' ? Status.Failure : Status.Running;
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

        private List<string> TraceTree(Case read)
        {
            var bindings = new Bindings<object>();
            foreach (Scripted leaf in read.leaves) Bind(bindings, leaf);
            only = new Agent(0, this, read.bundle.LoadTree(read.tree, bindings));
            var run = new Run(read.seed, this);
            var lines = new List<string>();
            for (; tick < read.ticks; tick++)
            {
                foreach (Scripted input in read.inputs) only[input.name] = input.At(tick) == '1';
                run.Tick = tick;
                run.Now = Numbers.Micros(tick / read.tickRate);
                string status = run.Think(only).ToString().ToUpperInvariant();
                run.Deliver();
                lines.Add($"{tick}: {string.Join(", ", events)}{(events.Count > 0 ? " " : "")}=> {status}");
                events.Clear();
            }
            return lines;
        }

        private void Bind(Bindings<object> bindings, Scripted leaf)
        {
            Func<string, char> note = what =>
            {
                events.Add(what + " " + leaf.name);
                return leaf.At(tick);
            };
            if (leaf.kind == "condition") bindings.Condition(leaf.name, call => leaf.At(tick) == 'S');
            else if (leaf.kind == "action") bindings.Action(leaf.name, call => note("run") == 'S');
            else
            {
                bindings.Task(
                    leaf.name,
                    call => StatusOf(note("tick")),
                    call => leaf.At(tick) != 'D', call => note("start"), call => note("halt"));
            }
        }
    }
}
