using System;
using System.ComponentModel;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>The result of ticking a node.</summary>
    public enum Status { Success, Failure, Running }

    /// <summary>A compiled expression.</summary>
    public delegate Value Code(Run run);

    /// <summary>
    /// The context in which nodes tick: the current agent, the clock and the random numbers. One serves all agents in
    /// turn.
    /// </summary>
    public sealed class Run
    {
        /// <summary>The most rounds that all of an agent's within-a-tick loops may do in one tick.</summary>
        private const int MaxRounds = 100000;

        /// <summary>The most numbers that a function's body can be passed.</summary>
        private const int MaxParameters = 8;

        // These are public only for generated code. Mono is slow to reach them through a property or a method.
        [EditorBrowsable(EditorBrowsableState.Never)] public Agent Current;
        [EditorBrowsable(EditorBrowsableState.Never)] public double Micros;
        [EditorBrowsable(EditorBrowsableState.Never)] public int PreemptibleCount;

        /// <summary>Whether generated code has kept what a task gave or threw, to pass it to the nodes above.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)] public bool IsReplaying;
        [EditorBrowsable(EditorBrowsableState.Never)] public Status KeptResult;
        internal ExceptionDispatchInfo KeptFault;

        internal readonly IHost Host;
        internal readonly double[] Parameters = new double[MaxParameters];

        /// <summary>Those that the current agent had when its tick began.</summary>
        internal Watcher Watcher;
        internal GeneratedCode Generated;

        /// <summary>The locals of the interpreter's nodes.</summary>
        internal double[] Locals = Array.Empty<double>();
        internal object[] ReferenceLocals = Array.Empty<object>();

        /// <summary>The node whose locals the arguments of the call under way read, if they read any.</summary>
        internal CompiledNode CallingNode;

        /// <summary>
        /// Tells the rounds of a loop within one tick apart, so that each has its own random numbers.
        /// </summary>
        internal int Round;

        internal int Seed;

        /// <summary>Null unless this run is one of several that tick on threads of their own.</summary>
        internal ThreadCopies Copies;

        internal readonly EventQueue Queue = new EventQueue();

        /// <summary>The microseconds since the current agent last thought, or Clock.Unknown.</summary>
        private double dt = Clock.Unknown;
        private bool isBusy;

        /// <summary>The flags of the running nodes that must stop if the branch being tried starts something.</summary>
        private int[] preemptible = new int[8];

        /// <summary>Whose rounds are being counted. Generated code turns from agent to agent with no Load.</summary>
        private Agent looping;
        private int rounds;

        internal Run(int seed, IHost host)
        {
            Seed = seed;
            Host = host;
        }

        public Agent Agent => Current;

        public int Tick { get; internal set; } = -1;

        /// <summary>The game's time in microseconds.</summary>
        public double Now
        {
            get => Micros;
            internal set => Micros = value;
        }

        /// <summary>The seconds since the agent last thought.</summary>
        public double Dt => DtMicros / 1e6;

        [EditorBrowsable(EditorBrowsableState.Never)] public double DtMicros => DtOf(Current);

        internal bool IsWatched => Watcher != null;

        internal Clock Clock
        {
            get => new Clock(Tick, Micros, dt);
            set
            {
                Tick = value.Tick;
                Micros = value.Now;
                dt = value.Dt;
            }
        }

        /// <summary>The latest fault of an expression outside any node, where there is no node to fail.</summary>
        internal string Fault { get; set; }

        /// <summary>
        /// A repeatable random number from 0 up to 1. Pass Site.RandomId, and within a tick give each one its own draw
        /// number.
        /// </summary>
        public double Roll(int randomId, int draw) => RandomHash.Roll(Seed, Current.Id, randomId, Tick, draw ^ Round);

        /// <summary>
        /// Ticks a node in place of a running one, which is halted first if, and only if, the node starts something.
        /// </summary>
        public Status TickPreempting(Node node, Node running)
        {
            int mark = PreemptibleCount;
            MarkPreemptible(running.Compiled.Flag);
            Status status = node.Tick(this);
            ForgetPreemptible(mark);
            return status;
        }

        /// <summary>
        /// Halts the preemptible nodes, last to first. A node calls this just before it starts something.
        /// </summary>
        public void HaltPreempted()
        {
            // Emptied first, so that an action in the old branch's onExit does not set this off again.
            int count = PreemptibleCount;
            PreemptibleCount = 0;
            while (count > 0) Current.Program.NodeAt(preemptible[--count]).Halt(this);
        }

        /// <summary>
        /// Ticks a node that must not take time. If it returns Running, it is halted and counts as failed.
        /// </summary>
        public Status TickInstant(Node node) => node.Compiled.TickInstant(this);

        /// <summary>Ticks one round of a loop within a tick, with random numbers of its own.</summary>
        public Status TickRound(Node body, int index) => body.Compiled.TickRound(this, index);

        /// <summary>
        /// Says why a node does what it does. Ask IsWatched first, before any words are put together.
        /// </summary>
        internal void Note(CompiledNode node, Message why) => Watcher.Noted(node.Info, why);

        internal bool IsBusyWith(Agent agent) => isBusy && Current == agent;

        /// <summary>Ticks an agent's tree.</summary>
        internal Status Think(Agent agent)
        {
            Load(agent).isBusy = true;
            try
            {
                agent.OpenInboxes();
                if (agent.Resumption != Resumption.None) TellRunningTasks(agent);
                return agent.Program.Root.Tick(this);
            }
            finally
            {
                agent.CloseInboxes();
                isBusy = false;
            }
        }

        /// <summary>
        /// Ticks an agent unless its schedule says otherwise. If it skips the tick, its running tasks coast: always, or
        /// only after a pause or a load.
        /// </summary>
        internal void ThinkIfDue(Agent agent, bool alwaysCoasts)
        {
            AgentSchedule schedule = agent.Schedule;
            if (schedule == null)
            {
                Think(agent);
                return;
            }
            if (schedule.IsPaused) return;
            bool coasts = alwaysCoasts || schedule.MustCoast;
            schedule.MustCoast = false;
            schedule.Elapsed += DtOf(agent);
            if (!schedule.IsDue(Tick))
            {
                if (coasts) agent.Program.Root.Coast(Load(agent));
                return;
            }
            double usual = dt;
            dt = schedule.Elapsed;
            schedule.Elapsed = 0;
            try { Think(agent); }
            finally { dt = usual; }
        }

        /// <summary>
        /// Ticks those in a range that are due and not leaving. Neighbours with one program share its generated loop.
        /// </summary>
        internal void Think(Crowd crowd, int from, int to)
        {
            Agent[] agents = crowd.Agents;
            for (int next = from; next < to;)
            {
                Agent agent = agents[next];
                if (agent.Generated == null)
                {
                    if (!agent.IsLeaving) ThinkIfDue(agent, false);
                    next++;
                    continue;
                }
                Load(agent).isBusy = true;
                try { next = Generated.TickAgents(this, crowd, next, to); }
                finally { isBusy = false; }
            }
        }

        /// <summary>Runs an instant tree. The round tells its runs within one tick apart.</summary>
        internal void React(Agent agent, InstantTree tree, int round)
        {
            Load(agent).isBusy = true;
            try { tree.Root.TickRound(this, round); }
            finally { isBusy = false; }
        }

        internal void Halt(Agent agent) => HaltFor(agent, null);

        /// <summary>Halts the nodes that do not survive an edit or, given null, all.</summary>
        internal void HaltFor(Agent agent, ProgramChange change)
        {
            Load(agent).isBusy = true;
            try
            {
                if (change == null) agent.Program.Root.Halt(this);
                else change.Prune(agent.Program.Root, this);
            }
            finally { isBusy = false; }
        }

        /// <summary>Makes the changes that trees have ordered, and hands the events that they have sent over.</summary>
        internal void Deliver() => Queue.Deliver(Host);

        /// <summary>Makes an agent the current one. Each round has its own random numbers.</summary>
        internal Run Load(Agent agent, int newRound = 0)
        {
            Current = agent;
            looping = null;
            PreemptibleCount = 0;
            Round = newRound;
            IsReplaying = false;
            KeptFault = null;
            Watcher = agent.Watchers;
            Generated = Copies == null ? agent.Code : Copies.Of(agent.Code);
            if (agent.Program.Locals > Locals.Length)
            {
                Locals = new double[agent.Program.Locals];
                ReferenceLocals = new object[agent.Program.Locals];
            }
            return this;
        }

        /// <summary>Names a running node that must stop if the branch about to be tried starts something.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void MarkPreemptible(int flag)
        {
            if (PreemptibleCount == preemptible.Length) Array.Resize(ref preemptible, PreemptibleCount * 2);
            preemptible[PreemptibleCount++] = flag;
        }

        /// <summary>The mark is what PreemptibleCount was before the branch was tried.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void ForgetPreemptible(int mark)
        {
            if (PreemptibleCount > mark) PreemptibleCount = mark;
        }

        /// <summary>Starts a round of a loop within a tick, and returns the Round to put back at its end.</summary>
        internal int StartRound(int index)
        {
            if (looping != Current) rounds = 0;
            looping = Current;
            if (++rounds > MaxRounds)
                throw new InvalidOperationException($"loops did more than {MaxRounds} rounds in one tick");
            int outer = Round;
            Round = RandomHash.Mix(outer, index);
            return outer;
        }

        /// <summary>Tests one of several candidates, with random numbers of its own.</summary>
        internal bool TestRound(TypedCode condition, int index)
        {
            int outer = Round;
            Round = RandomHash.Mix(outer, index);
            try { return condition.Bool(this); }
            finally { Round = outer; }
        }

        /// <summary>Evaluates with the random numbers of an earlier tick, so that they do not change.</summary>
        internal Value AsOf(double earlier, Code code)
        {
            int current = Tick;
            Tick = (int)earlier;
            try { return code(this); }
            finally { Tick = current; }
        }

        internal void Send(NodeInfo node, long to, string name, Value? value)
        {
            if (!Host.MayReceive(to))
                throw new ArgumentException(
                    $"The event `{name}` is sent to entity {to}, which is not in this population.");
            Host.EventSent(Current, node, name, to, value);
            Queue.Add(to, name, value);
        }

        private double DtOf(Agent agent) => dt == Clock.Unknown ? agent.Program.Linker.Bundle.TickLength : dt;

        private void TellRunningTasks(Agent agent)
        {
            Resumption why = agent.Resumption;
            agent.Resumption = Resumption.None;
            foreach (CompiledNode node in agent.Running())
            {
                try { node.Code?.Resume?.Invoke(this, why); }
                catch (Exception thrown) { node.Fail(this, thrown); }
            }
        }
    }
}
