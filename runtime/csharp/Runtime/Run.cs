using System;
using System.Collections.Generic;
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

    /// <summary>What a run needs from the owner of the agents, which is a Population or a Life.</summary>
    internal interface IHost
    {
        Agent FindAgent(int id);

        /// <summary>The game's object for an entity, whose properties expressions read; null if it is gone.</summary>
        object FindEntity(int id);

        void Fault(Agent agent, string message);

        void Log(Agent agent, string message);

        /// <summary>The name is the state's label or, if it has none, its id.</summary>
        void StateEntered(Agent agent, string name);

        void EventSent(Agent agent, string name, int receiver);
    }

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

        /// <summary>
        /// Tells the rounds of a loop within one tick apart, so that each has its own random numbers.
        /// </summary>
        internal int Round;

        private readonly int seed;

        /// <summary>
        /// Events that trees have sent. They wait here so that no agent changes another during a tick.
        /// </summary>
        private readonly List<SentEvent> eventQueue = new List<SentEvent>();

        /// <summary>The flags of the running nodes that must stop if the branch being tried starts something.</summary>
        private int[] preemptible = new int[8];

        /// <summary>Whose rounds are being counted. Generated code turns from agent to agent with no Load.</summary>
        private Agent looping;
        private int rounds;

        internal Run(int seed, IHost host)
        {
            this.seed = seed;
            Host = host;
        }

        public Agent Agent => Current;

        public int Tick { get; internal set; }

        /// <summary>The game's time in microseconds.</summary>
        public double Now
        {
            get => Micros;
            internal set => Micros = value;
        }

        /// <summary>The latest fault of an expression outside any node, where there is no node to fail.</summary>
        internal string Fault { get; set; }

        /// <summary>
        /// A repeatable random number from 0 up to 1. Pass Site.RandomId, and within a tick give each one its own draw
        /// number.
        /// </summary>
        public double Roll(int randomId, int draw) => RandomHash.Roll(seed, Current.Id, randomId, Tick, draw ^ Round);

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

        /// <summary>Ticks an agent's tree, if it has one.</summary>
        internal Status Think(Agent agent)
        {
            Load(agent);
            agent.OpenInboxes();
            Status status = agent.Program.Root?.Tick(this) ?? Status.Failure;
            agent.CloseInboxes();
            return status;
        }

        /// <summary>
        /// Ticks all but those that are leaving. Neighbours with one program share its generated loop.
        /// </summary>
        internal void Think(Crowd crowd)
        {
            Agent[] agents = crowd.Agents;
            for (int next = 0; next < agents.Length;)
            {
                Agent agent = agents[next];
                if (agent.Generated != null) next = agent.Generated.TickAgents(Load(agent), crowd, next);
                else
                {
                    if (!agent.IsLeaving) Think(agent);
                    next++;
                }
            }
        }

        internal void Halt(Agent agent) => agent.Program.Root?.Halt(Load(agent));

        /// <summary>Hands the events that trees have sent to their receivers.</summary>
        internal void Deliver()
        {
            foreach (SentEvent sent in eventQueue) Host.FindAgent(sent.To)?.Post(sent.Name, sent.Value);
            eventQueue.Clear();
        }

        /// <summary>Makes an agent the current one. Each round has its own random numbers.</summary>
        internal Run Load(Agent agent, int newRound = 0)
        {
            Current = agent;
            looping = null;
            PreemptibleCount = 0;
            Round = newRound;
            IsReplaying = false;
            KeptFault = null;
            Watcher = agent.Watcher;
            Generated = agent.Generated;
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
        internal bool TestRound(Code condition, int index)
        {
            int outer = Round;
            Round = RandomHash.Mix(outer, index);
            try { return condition(this).Bool; }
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

        internal void Send(int to, string name, Value? value)
        {
            eventQueue.Add(new SentEvent { To = to, Name = name, Value = value });
            Host.EventSent(Current, name, to);
        }

        private struct SentEvent
        {
            public int To;
            public string Name;
            public Value? Value;
        }
    }
}
