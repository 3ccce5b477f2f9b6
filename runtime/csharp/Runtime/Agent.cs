using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>An agent's blackboard, by the indexes that Site.Output gives.</summary>
    public interface IKeys
    {
        Value this[int index] { get; set; }
    }

    /// <summary>Why an agent's running tasks go on from a state that they did not leave, if they do.</summary>
    internal enum Resumption : byte { None, Loaded, Reloaded }

    /// <summary>An owner that hears of every event that its agent is sent, even if no tree waits for it.</summary>
    internal interface IEventReceiver
    {
        void EventPosted(string name, Value? value);
    }

    /// <summary>The state of one user of a tree: its blackboard, its running nodes and its events.</summary>
    public sealed class Agent : IKeys
    {
        // These two are public only for generated code.
        [EditorBrowsable(EditorBrowsableState.Never)] public Memory Memory;

        /// <summary>The code whose loop may tick it; null while its next tick needs more than that loop does.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)] public GeneratedCode Generated;

        /// <summary>What ticks it; null for an agent that only evaluates expressions.</summary>
        internal Runner Runner;

        private Extras extras;
        private Resumption resumption;
        private bool isLeaving, hasTypedOwner;

        internal Agent(long id, object owner, Program program)
        {
            EntityIds.Check(id);
            Id = id;
            Owner = owner;
            Become(program, program.NewMemory());
        }

        public long Id { get; }

        /// <summary>Its id as ops hold it.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)] public double IdWord => EntityIds.ToWord(Id);

        /// <summary>The game's object for it.</summary>
        public object Owner { get; }

        public Program Program { get; private set; }

        public IKeys Keys => this;

        /// <summary>The run state of a game's nodes, by the indexes that Site.Cell gives.</summary>
        public double[] Cells => Memory.Cells;

        /// <summary>It thinks once in so many ticks.</summary>
        public int Interval => Schedule?.Interval ?? 1;

        public bool IsPaused => Schedule != null && Schedule.IsPaused;

        /// <summary>Who is told what its nodes do, from its next tick on; null for nobody.</summary>
        public Watcher Watcher
        {
            get => extras?.Watcher;
            set
            {
                if (value == Watcher) return;
                NeedExtras().Watcher = value;
                JoinWatchers();
            }
        }

        /// <summary>A debug session's watcher, which is told before the game's own; null for none.</summary>
        internal Watcher Tracer
        {
            get => extras?.Tracer;
            set
            {
                NeedExtras().Tracer = value;
                JoinWatchers();
            }
        }

        /// <summary>Its Tracer and its Watcher as one; null if it has neither.</summary>
        internal Watcher Watchers => extras?.Watchers;

        /// <summary>The generated code for its nodes; null while it needs the interpreter.</summary>
        internal GeneratedCode Code => hasTypedOwner && Watchers == null ? Program.Generated : null;

        /// <summary>Whether it waits to be removed from its population, and is not ticked meanwhile.</summary>
        internal bool IsLeaving
        {
            get => isLeaving;
            set
            {
                isLeaving = value;
                ChooseCode();
            }
        }

        /// <summary>What its running tasks must be told before its next tick.</summary>
        internal Resumption Resumption
        {
            get => resumption;
            set
            {
                resumption = value;
                ChooseCode();
            }
        }

        /// <summary>Null while it thinks in every tick, and no event waits its turn.</summary>
        internal AgentSchedule Schedule
        {
            get => extras?.Schedule;
            set
            {
                if (value != Schedule) NeedExtras().Schedule = value;
                ChooseCode();
            }
        }

        /// <summary>What it has asked of the game's navigation; null if nothing.</summary>
        internal Walk Walk
        {
            get => extras?.Walk;
            set => NeedExtras().Walk = value;
        }

        /// <summary>Its latest order to turn in a game's world; null if it has given none.</summary>
        internal TurnOrder Turn
        {
            get => extras?.Turn;
            set => NeedExtras().Turn = value;
        }

        private bool IsBeingTicked => Runner != null && Runner.IsBusyWith(this);

        /// <summary>A key of its blackboard. Writing a value of another type throws.</summary>
        public Value this[string key]
        {
            get => Memory.Read(Program.Key(key));
            set => Write(Program.Key(key), value, key);
        }

        Value IKeys.this[int index]
        {
            get => Memory.Read(Program.Linker.Outputs[index].Value);
            set => Write(Program.Linker.Outputs[index].Value, value, Program.Linker.Outputs[index].Key);
        }

        /// <summary>
        /// Sends it an event, which arrives in its next tick, or after earlier ones of that name. It throws if the
        /// project has no such event, or the value is not of its type.
        /// </summary>
        public void Send(string name, Value? value = null)
        {
            DataType carried = Bundle.Named(Program.Linker.Bundle.Events, name, "event");
            if (value.HasValue && carried == null)
            {
                throw new ArgumentException(
                    $"The event `{name}` carries no value, but was given {DataType.Any.Format(value.Value)}.");
            }
            if (value.HasValue) Program.Values.Require(value.Value, carried, name);
            Post(name, value);
        }

        /// <summary>The nodes that are running, parents first.</summary>
        public IReadOnlyList<NodeInfo> RunningNodes() => Running().ConvertAll(node => node.Info);

        /// <summary>All of its run state, as it is now.</summary>
        public AgentSnapshot Snapshot()
        {
            Memory copy = Memory.Copy();
            if (IsBeingTicked) Program.Root.MarkRunningBranches(copy);
            return new AgentSnapshot(Program, copy, Program.Values.WriteStates(extras?.States), Schedule?.Copy());
        }

        /// <summary>
        /// Goes back to a snapshot, of this program or of another version of it. No task is started or halted.
        /// </summary>
        public void Restore(AgentSnapshot snapshot)
        {
            if (snapshot == null) throw new ArgumentException("This is not a snapshot that an agent made.");
            if (IsBeingTicked)
                throw new InvalidOperationException("An agent cannot be restored in its own tick; do it afterwards.");
            AgentSnapshot own = snapshot.For(Program);
            Dictionary<string, object> states = Program.Values.ReadStates(own.States);
            Abandon();
            Memory = own.Memory.Copy();
            if (states != null || extras != null) NeedExtras().States = states;
            Schedule = own.Schedule?.Copy();
            if (Schedule != null) Schedule.MustCoast = true;
            Resumption = Resumption.Loaded;
        }

        /// <summary>
        /// Goes back to what AgentSnapshot.ToJson wrote. What the program no longer has is left out. If it is no
        /// snapshot, it throws an ArgumentException and nothing has changed.
        /// </summary>
        public void Restore(string json) => Restore(AgentSnapshot.Parse(json, Program));

        /// <summary>As Send. An event that its trees do not wait for reaches only its owner.</summary>
        internal void Post(string name, Value? value)
        {
            Inbox inbox = Program.InboxOf(name);
            if (inbox != null)
            {
                // The sender may run another version of the project.
                bool fits = value.HasValue && inbox.PostedValue != null && inbox.PostedValue.Type.Fits(value.Value);
                Value? carried = fits ? value : null;
                bool isBehindOthers = Memory.IsOn(inbox.Posted) || (Schedule != null && Schedule.HasWaiting(name));
                if (isBehindOthers && inbox.Delivery != Delivery.Latest) NeedSchedule().Queue(name, carried);
                else Fill(inbox, carried);
            }
            if (Owner is IEventReceiver receiver) receiver.EventPosted(name, value);
        }

        /// <summary>Writes a value that a game has given for a name.</summary>
        internal void Write(Slot slot, Value value, string name) =>
            Memory.Write(slot, Program.Values.Require(value, slot.Type, name));

        /// <summary>Starts a tick: the events that were posted have now arrived.</summary>
        internal void OpenInboxes()
        {
            foreach (Inbox inbox in Program.Inboxes)
            {
                if (!Memory.IsOn(inbox.Posted)) continue;
                Memory.Turn(inbox.Posted, inbox.Delivery == Delivery.UntilRead);
                Memory.Turn(inbox.Arrived, true);
                if (inbox.PostedValue != null && inbox.Value != null)
                    Memory.Write(inbox.Value, Memory.Read(inbox.PostedValue));
            }
        }

        /// <summary>Ends a tick.</summary>
        internal void CloseInboxes()
        {
            foreach (Inbox inbox in Program.Inboxes) Memory.Turn(inbox.Arrived, false);
            if (extras != null && extras.Schedule != null) PostWaitingEvents(extras.Schedule);
        }

        /// <summary>Whether it has a node at this path that is running.</summary>
        internal bool IsRunning(string path) => Program.NodeAt(path) is CompiledNode node && Memory.IsOn(node.Flag);

        /// <summary>Moves the timers of its running built-in nodes on, so that this time does not count.</summary>
        internal void DelayTimers(double micros)
        {
            foreach (CompiledNode node in Running())
            {
                if (node.Data.Origin == Origin.Game) continue;
                foreach (Cell cell in node.Cells)
                {
                    if (cell.IsStartTime && (!cell.IsLasting || Memory.Read(cell) != 0))
                        Memory.Write(cell, Memory.Read(cell) + micros);
                }
            }
        }

        internal List<CompiledNode> Running()
        {
            var running = new List<CompiledNode>();
            Program.Root?.CollectRunning(Memory, running);
            return running;
        }

        /// <summary>The state object of the leaf at a path; null if it has none.</summary>
        internal object State(string path) =>
            extras?.States != null && extras.States.TryGetValue(path, out object state) ? state : null;

        internal void SetState(string path, object state)
        {
            if (state == null) extras?.States?.Remove(path);
            else (NeedExtras().States ?? (extras.States = new Dictionary<string, object>()))[path] = state;
        }

        internal AgentSchedule NeedSchedule()
        {
            if (Schedule != null) return Schedule;
            Schedule = NeedExtras().SpareSchedule ?? new AgentSchedule();
            extras.SpareSchedule = null;
            return Schedule;
        }

        internal void SetPaused(bool isPaused)
        {
            if (isPaused == IsPaused) return;
            NeedSchedule().IsPaused = isPaused;
            Schedule.MustCoast = true;
            Walk?.Stop();
        }

        /// <summary>Stops what the game is doing for it, before a load drops its tasks with no halt.</summary>
        internal void Abandon()
        {
            Walk?.Abandon();
            if (extras?.States == null) return;
            foreach (PendingWork work in extras.States.Values.OfType<PendingWork>().ToArray()) work.Cancel();
        }

        /// <summary>Takes its state to an edited program, once Run.HaltFor has stopped what cannot go on.</summary>
        internal void MoveTo(ProgramChange change)
        {
            Memory moved = change.Carry(Memory);
            if (extras != null)
            {
                extras.States = change.Carry(extras.States, moved);
                extras.Schedule = change.Carry(extras.Schedule);
            }
            if (resumption == Resumption.None) resumption = Resumption.Reloaded;
            Become(change.To, moved);
        }

        private void Fill(Inbox inbox, Value? value)
        {
            if (inbox.PostedValue != null) Memory.Write(inbox.PostedValue, value ?? inbox.PostedValue.Type.Blank);
            Memory.Turn(inbox.Posted, true);
        }

        /// <summary>Posts the oldest waiting event of each name, unless one is there.</summary>
        private void PostWaitingEvents(AgentSchedule schedule)
        {
            for (int left = schedule.Waiting.Count; left > 0; left--)
            {
                KeyValuePair<string, Value?> oldest = schedule.Waiting.Dequeue();
                Inbox inbox = Program.InboxOf(oldest.Key);
                if (Memory.IsOn(inbox.Posted)) schedule.Waiting.Enqueue(oldest);
                else Fill(inbox, oldest.Value);
            }
            if (!schedule.IsNeedless) return;
            schedule.MustCoast = false;
            extras.SpareSchedule = schedule;
            Schedule = null;
        }

        private void Become(Program program, Memory memory)
        {
            Program = program;
            Memory = memory;
            hasTypedOwner = program.IsGenerated && program.Linker.Game.IsOwner(Owner);
            ChooseCode();
        }

        private void JoinWatchers()
        {
            extras.Watchers = WatcherPair.Of(extras.Tracer, extras.Watcher);
            ChooseCode();
        }

        private void ChooseCode() =>
            Generated = !isLeaving && resumption == Resumption.None && Schedule == null ? Code : null;

        private Extras NeedExtras() => extras ?? (extras = new Extras());

        /// <summary>What few agents have. It is apart, so that the others stay small.</summary>
        private sealed class Extras
        {
            public Watcher Watcher, Tracer, Watchers;
            public AgentSchedule Schedule;
            public Walk Walk;
            public TurnOrder Turn;

            /// <summary>One that was no longer needed, kept so that events that queue allocate nothing.</summary>
            public AgentSchedule SpareSchedule;

            /// <summary>The state objects of its leaves, by node path; null if there has been none.</summary>
            public Dictionary<string, object> States;
        }
    }
}
