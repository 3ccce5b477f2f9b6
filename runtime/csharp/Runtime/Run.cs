using System;
using System.Collections.Generic;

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
        private const int MaxRounds = 100000;

        private readonly int seed;
        private readonly List<Action> eventQueue = new List<Action>();
        private int round, rounds;

        internal Run(int seed, IHost host)
        {
            this.seed = seed;
            Host = host;
        }

        internal IHost Host { get; }

        public Agent Agent { get; private set; }

        public int Tick { get; internal set; }

        /// <summary>The game's time in microseconds.</summary>
        public double Now { get; internal set; }

        /// <summary>Running nodes that must be halted if the branch being tried starts something.</summary>
        internal List<Node> Preemptible { get; } = new List<Node>();

        /// <summary>The latest fault of an expression outside any node, where there is no node to fail.</summary>
        internal string Fault { get; set; }

        internal static Status StatusOf(bool succeeded) => succeeded ? Status.Success : Status.Failure;

        /// <summary>Ticks an agent's tree, if it has one.</summary>
        internal Status Think(Agent agent)
        {
            Dictionary<string, Value> empty = agent.Arrived;
            agent.Arrived = agent.Posted;
            agent.Posted = empty;
            Status status = agent.Program.Root?.Tick(Load(agent)) ?? Status.Failure;
            agent.Arrived.Clear();
            return status;
        }

        internal void Halt(Agent agent) => agent.Program.Root?.Halt(Load(agent));

        /// <summary>Hands the events that trees have sent to their receivers.</summary>
        internal void Deliver()
        {
            eventQueue.ForEach(send => send());
            eventQueue.Clear();
        }

        /// <summary>
        /// A repeatable random number from 0 up to 1. Pass Site.RandomId, and within a tick give each one its own draw
        /// number.
        /// </summary>
        public double Roll(int randomId, int draw) => RandomHash.Roll(seed, Agent.Id, randomId, Tick, draw ^ round);

        /// <summary>
        /// Ticks a node in place of a running one, which is halted first if, and only if, the node starts something.
        /// </summary>
        public Status TickPreempting(Node node, Node running)
        {
            int mark = Preemptible.Count;
            Preemptible.Add(running);
            Status status = node.Tick(this);
            UnmarkPreemptible(mark);
            return status;
        }

        /// <summary>
        /// Halts the preemptible nodes, last to first. A node calls this just before it starts something.
        /// </summary>
        public void HaltPreempted()
        {
            if (Preemptible.Count == 0) return;
            Node[] old = Preemptible.ToArray();
            Preemptible.Clear();
            for (int i = old.Length - 1; i >= 0; i--) old[i].Halt(this);
        }

        /// <summary>
        /// Ticks a node that must not take time. If it returns Running, it is halted and counts as failed.
        /// </summary>
        public Status TickInstant(Node node)
        {
            Status status = node.Tick(this);
            if (status != Status.Running) return status;
            node.Halt(this);
            return Status.Failure;
        }

        /// <summary>Ticks one round of a loop within a tick, with random numbers of its own.</summary>
        public Status TickRound(Node body, int index)
        {
            if (++rounds > MaxRounds)
                throw new InvalidOperationException($"loops did more than {MaxRounds} rounds in one tick");
            int outer = round;
            round = RandomHash.Mix(outer, index);
            Status status = TickInstant(body);
            round = outer;
            return status;
        }

        /// <summary>Makes an agent the current one. Each round has its own random numbers.</summary>
        internal Run Load(Agent agent, int newRound = 0)
        {
            Agent = agent;
            round = newRound;
            rounds = 0;
            Preemptible.Clear();
            return this;
        }

        internal void UnmarkPreemptible(int mark)
        {
            if (Preemptible.Count > mark) Preemptible.RemoveRange(mark, Preemptible.Count - mark);
        }

        /// <summary>Tests one of several candidates, with random numbers of its own.</summary>
        internal bool TestRound(Code condition, int index)
        {
            int outer = round;
            round = RandomHash.Mix(outer, index);
            try { return condition(this).Bool; }
            finally { round = outer; }
        }

        /// <summary>Evaluates with the random numbers of an earlier tick, so that they do not change.</summary>
        internal Value AsOf(double earlier, Code code)
        {
            int current = Tick;
            Tick = (int)earlier;
            try { return code(this); }
            finally { Tick = current; }
        }

        /// <summary>Queues an event, so that no agent changes another during a tick.</summary>
        internal void Send(int to, string name, Value? value)
        {
            eventQueue.Add(() => Host.FindAgent(to)?.Send(name, value));
            Host.EventSent(Agent, name, to);
        }
    }
}
