using System;
using System.Collections.Generic;

namespace Deadwood
{
    public enum Status { Success, Failure, Running }

    /// <summary>A compiled expression.</summary>
    public delegate Value Code(Run run);

    /// <summary>What a run needs from whatever keeps the agents.</summary>
    public interface IHost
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

    /// <summary>The tick that is under way, as nodes see it. It is pointed at one agent after another.</summary>
    public sealed class Run
    {
        private const int MaxRounds = 100000;

        private readonly int seed;
        private readonly List<Action> eventQueue = new List<Action>();
        private int round, rounds;

        public Run(int seed, IHost host)
        {
            this.seed = seed;
            Host = host;
        }

        public IHost Host { get; }

        public Agent Agent { get; private set; }

        public int Tick { get; set; }

        /// <summary>The game's time in microseconds.</summary>
        public double Now { get; set; }

        /// <summary>Running nodes that must stop if the branch being tried starts something.</summary>
        internal List<Node> Preemptible { get; } = new List<Node>();

        /// <summary>The latest fault of an expression outside any node, where there is nothing to fail.</summary>
        internal string Fault { get; set; }

        public static Status StatusOf(bool succeeded) => succeeded ? Status.Success : Status.Failure;

        /// <summary>Ticks an agent's tree, if it has one.</summary>
        public Status Think(Agent agent)
        {
            Dictionary<string, Value> empty = agent.Arrived;
            agent.Arrived = agent.Posted;
            agent.Posted = empty;
            Status status = agent.Program.Root?.Tick(Load(agent)) ?? Status.Failure;
            agent.Arrived.Clear();
            return status;
        }

        public void Halt(Agent agent) => agent.Program.Root?.Halt(Load(agent));

        /// <summary>Hands the events that trees have sent to their receivers.</summary>
        public void Deliver()
        {
            eventQueue.ForEach(send => send());
            eventQueue.Clear();
        }

        public double Roll(int node, int draw) => RandomHash.Roll(seed, Agent.Id, node, Tick, draw ^ round);

        /// <summary>
        /// Ticks a node, halting the running node first if, and only if, the node starts something.
        /// </summary>
        public Status TickPreempting(Node node, Node running)
        {
            int mark = Preemptible.Count;
            Preemptible.Add(running);
            Status status = node.Tick(this);
            UnmarkPreemptible(mark);
            return status;
        }

        /// <summary>The old stops before the new starts: halts every outranked node, the last named first.</summary>
        public void HaltPreempted()
        {
            if (Preemptible.Count == 0) return;
            Node[] old = Preemptible.ToArray();
            Preemptible.Clear();
            for (int i = old.Length - 1; i >= 0; i--) old[i].Halt(this);
        }

        /// <summary>
        /// Ticks a node that must not take time. One that runs on regardless is halted, and has failed.
        /// </summary>
        public Status TickInstant(Node node)
        {
            Status status = node.Tick(this);
            if (status != Status.Running) return status;
            node.Halt(this);
            return Status.Failure;
        }

        /// <summary>Ticks one round of a loop within a tick, with dice of its own.</summary>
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

        /// <summary>Turns to an agent, with the dice of a round.</summary>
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

        /// <summary>Tests one of several candidates, with dice of its own.</summary>
        internal bool TestRound(Code condition, int index)
        {
            int outer = round;
            round = RandomHash.Mix(outer, index);
            try { return condition(this).Bool; }
            finally { round = outer; }
        }

        /// <summary>Evaluates with the dice of an earlier tick, so that what was rolled then stays so.</summary>
        internal Value AsOf(double earlier, Code code)
        {
            int current = Tick;
            Tick = (int)earlier;
            try { return code(this); }
            finally { Tick = current; }
        }

        /// <summary>Queues an event, so that no brain changes another while it thinks.</summary>
        internal void Send(int to, string name, Value? value)
        {
            eventQueue.Add(() => Host.FindAgent(to)?.Send(name, value));
            Host.EventSent(Agent, name, to);
        }
    }
}
