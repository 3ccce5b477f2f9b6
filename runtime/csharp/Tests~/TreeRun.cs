using System;
using System.Collections.Generic;

namespace Deadwood.Tests
{
    /// <summary>Runs a case that is one tree, as TreeRun.java does.</summary>
    internal sealed class TreeRun : Watcher, IHost
    {
        private readonly Case read;
        private readonly List<string> events = new List<string>();
        private Agent only;
        private int tick;

        private TreeRun(Case read) => this.read = read;

        public static List<string> Trace(Case read, Engine engine) => new TreeRun(read).Trace(engine);

        public Agent FindAgent(long id) => id == 0 ? only : null;

        public object FindEntity(long id) => null;

        public bool MayReceive(long id) => true;

        public void Fault(Agent agent, NodeInfo node, string message) { }

        public void Log(Agent agent, NodeInfo node, string message) => events.Add("log " + message);

        public void StateEntered(Agent agent, NodeInfo state, string name) { }

        public void EventSent(Agent agent, NodeInfo node, string name, long receiver, Value? value) { }

        /// <summary>Now and then it forces the result of a node that is not the root.</summary>
        public override Status? Visiting(NodeInfo node, Run run)
        {
            events.Add("visit " + node.Path);
            if (tick % 9 != 4 || node.Parent.Length == 0 || node.Path[node.Path.Length - 1] % 4 != 0) return null;
            return tick % 2 == 0 ? Status.Success : Status.Failure;
        }

        public override void Guarded(NodeInfo node, Run run, bool entering, bool admitted) =>
            events.Add($"guard {node.Path} {Text(entering)} {Text(admitted)}");

        /// <summary>Each language words its own errors.</summary>
        public override void Noted(NodeInfo node, Message why)
        {
            bool isError = why.Template.StartsWith("It failed with an error", StringComparison.Ordinal);
            events.Add($"note {node.Path} {(isError ? why.Template : why.ToString()).Replace('\n', ' ')}");
        }

        public override void Returned(NodeInfo node, Run run, bool entering, Status status) =>
            events.Add($"return {node.Path} {Text(entering)} {Text(status)}");

        public override void Halted(NodeInfo node, Run run) => events.Add("halted " + node.Path);

        private static string Text(bool flag) => flag ? "true" : "false";

        private static string Text(Status status) => status.ToString().ToUpperInvariant();

        private static Status StatusOf(char letter)
        {
            if (letter == 'S') return Status.Success;
            return letter == 'F' ? Status.Failure : Status.Running;
        }

        private List<string> Trace(Engine engine)
        {
            Program program = read.bundle.LoadTree(read.tree, engine.Prepare(Leaves()));
            engine.Loaded(program);
            only = new Agent(0, this, program);
            var run = new Run(read.seed, this);
            var lines = new List<string>();
            for (; tick < read.ticks; tick++)
            {
                only.Watcher = read.watch ? this : engine.WatcherIn(tick);
                // The clock is still that of the tick before. The edited tree has no generated source.
                if (tick == read.reloadAt)
                {
                    var change = new ProgramChange(program, read.edited[0].LoadTree(read.tree, Leaves()));
                    run.HaltFor(only, change);
                    only.MoveTo(change);
                }
                foreach (Scripted input in read.inputs) only[input.name] = input.At(tick) == '1';
                run.Clock = run.Clock.Next(tick / read.tickRate);
                string status = Text(run.Think(only));
                run.Deliver();
                lines.Add($"{tick}: {string.Join(", ", events)}{(events.Count > 0 ? " " : "")}=> {status}");
                events.Clear();
            }
            return lines;
        }

        private Bindings<object> Leaves()
        {
            var bindings = new Bindings<object>();
            foreach (Scripted leaf in read.leaves) Bind(bindings, leaf);
            return bindings;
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
