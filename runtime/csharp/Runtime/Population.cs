using System;
using System.Collections.Generic;
using System.IO;
using System.Threading.Tasks;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// Agents that run trees, ticked together in id order. They may be added, removed and scheduled at any time; asked
    /// from within a tick, it happens when that ends. For whole creatures, use a <see cref="Life"/>.
    /// </summary>
    public sealed class Population : IClocked, IHost
    {
        /// <summary>Null unless it has a debug session.</summary>
        internal ITickHook Hook;

        private readonly Crowd crowd = new Crowd();

        /// <summary>The entities that have no brain.</summary>
        private readonly Dictionary<long, object> bystanders = new Dictionary<long, object>(EntityIds.Comparer);

        /// <summary>What waits for the end of the tick.</summary>
        private readonly Queue<Action> afterwards = new Queue<Action>();

        /// <summary>What waits to be added, by id. An entity with no brain is null.</summary>
        private readonly Dictionary<long, Agent> arriving = new Dictionary<long, Agent>(EntityIds.Comparer);

        /// <summary>The ids with no brain that wait to be removed.</summary>
        private readonly HashSet<long> leaving = new HashSet<long>(EntityIds.Comparer);

        /// <summary>Guards those two, since leaves may run on several threads.</summary>
        private readonly object gate = new object();
        private readonly Queue<Fault> faults = new Queue<Fault>();
        private readonly Runner runner;
        private readonly Action<Run, int, int> think;
        private FormerIds formerIds = new FormerIds();
        private ThinkingTurns turns = new ThinkingTurns();
        private bool busy;

        /// <summary>The same seed, bundle and inputs give the same run.</summary>
        public Population(int seed)
        {
            runner = new Runner(seed, this);
            Report = (agent, message) => OnFault(message);
            think = (run, from, to) => run.Think(crowd, from, to);
            FindEntity = id => Find(id)?.Owner ?? (bystanders.TryGetValue(id, out object owner) ? owner : null);
        }

        /// <summary>
        /// Called after a tick for each node whose code threw. The node failed, and the tick went on.
        /// </summary>
        public Action<string> OnFault { get; set; } = Console.Error.WriteLine;

        public Action<Agent, string> OnLog { get; set; } =
            (agent, message) => Console.WriteLine($"agent {agent.Id}: {message}");

        /// <summary>
        /// Finds the object whose properties trees read, for a game that does not add all its entities.
        /// </summary>
        public Func<long, object> FindEntity { get; set; }

        /// <summary>In id order. A loop over them may add and remove any.</summary>
        public IReadOnlyList<Agent> Agents => crowd.Table;

        public int Ticks => runner.Main.Tick + 1;

        public double Seconds => runner.Main.Now / 1e6;

        internal IdTable<Agent> Table => crowd.Table;

        internal Clock Clock => runner.Main.Clock;

        /// <summary>Takes each fault, with its agent.</summary>
        internal Action<Agent, string> Report { get; set; }

        /// <summary>Says which other ids are entities with no brain; null if there are none.</summary>
        internal Predicate<long> KnowsOthers { get; set; }

        /// <summary>Adds an agent under an id from 0 up, which may be that of one that is being removed.</summary>
        public Agent Add(long id, object owner, Program brain)
        {
            if (brain == null) throw new ArgumentNullException(nameof(brain));
            var agent = new Agent(id, owner, brain) { Runner = runner };
            Admit(id, agent, () => crowd.Table.Put(id, agent));
            return agent;
        }

        /// <summary>
        /// Adds an entity that has no brain, such as the player. Trees read its properties, and events to it are
        /// dropped.
        /// </summary>
        public void AddWithoutBrain(long id, object owner)
        {
            EntityIds.Check(id);
            Admit(id, null, () => bystanders[id] = owner);
        }

        /// <summary>Halts an agent's running tasks and removes it.</summary>
        public void Remove(Agent agent)
        {
            CheckOwn(agent);
            agent.IsLeaving = true;
            Perform(() =>
            {
                if (Find(agent.Id) == agent) RemoveNow(agent);
                agent.IsLeaving = false;
            });
        }

        /// <summary>Removes the agent, or the entity with no brain, that has this id, if there is one.</summary>
        public void Remove(long id)
        {
            if (Find(id) != null)
            {
                Remove(Find(id));
                return;
            }
            lock (gate) leaving.Add(id);
            Perform(() =>
            {
                leaving.Remove(id);

                // It may have been added in the same tick.
                if (Find(id) != null) RemoveNow(Find(id));
                else if (bystanders.Remove(id)) formerIds.Add(id);
            });
        }

        /// <summary>The agent with this id; null if there is none.</summary>
        public Agent Find(long id) => crowd.Table.Find(id);

        /// <summary>
        /// Has an agent think once in so many ticks. Agents with one interval are spread evenly over its ticks. Events
        /// wait for the agent, which thinks out of turn while two of one name do.
        /// </summary>
        public void ThinkEvery(Agent agent, int ticks)
        {
            CheckOwn(agent);
            ThinkingTurns.Check(ticks);
            Perform(() => turns.Assign(agent, ticks));
        }

        /// <summary>
        /// Stops ticking an agent, and stops its walk. No task is halted, its timers run on, and up to 1,000 events
        /// wait.
        /// </summary>
        public void Pause(Agent agent) => SetPaused(agent, true);

        /// <summary>Ends a Pause.</summary>
        public void Resume(Agent agent) => SetPaused(agent, false);

        /// <summary>
        /// Ticks the agents on up to this many of a scheduler's threads. Leaves then run at the same time, so each may
        /// change only its own agent and object.
        /// </summary>
        public void UseThreads(TaskScheduler scheduler, int threads) => runner.UseThreads(scheduler, threads);

        /// <summary>
        /// Moves every agent of one program to an edited one. Keys and nodes keep their state by name. Running nodes
        /// that do not survive the edit are halted.
        /// </summary>
        public void Reload(Program old, Program edited)
        {
            if (old == null || edited == null)
                throw new ArgumentNullException(old == null ? nameof(old) : nameof(edited));
            Perform(() =>
            {
                Program live = Hook?.BeforeReload(old);
                MoveNow(old, edited);
                if (live != null) MoveNow(live, edited);
            });
        }

        /// <summary>Ticks every agent that is due, at the game's time in seconds.</summary>
        public void Tick(double seconds)
        {
            RequireIdle("tick");
            if (Hook != null && !Hook.BeforeTick(ref seconds)) return;
            runner.Main.Clock = runner.Main.Clock.Next(seconds);
            try { TickAgents(); }
            finally { Hook?.AfterTick(); }
        }

        /// <summary>Sets Ticks and Seconds, for a game that saves each agent's snapshot itself.</summary>
        public void SetClock(int ticks, double seconds)
        {
            RequireIdle("set the clock of");
            if (ticks < 0) throw new ArgumentException($"There cannot have been {ticks} ticks.");
            runner.Main.Clock = Clock.At(ticks - 1, seconds);

            // The agents come from snapshots, which may name any entity that was here before.
            formerIds.AddAll();
        }

        /// <summary>
        /// A saved game, as JSON in UTF-8: the seed, the clock and every agent. Entities with no brain are not in it.
        /// </summary>
        public byte[] Save()
        {
            RequireIdle("save");
            return new PopulationSave(runner.Main.Seed, runner.Main.Clock, turns, formerIds).Write(Agents);
        }

        /// <summary>Writes a saved game. If that fails, an earlier file stays whole.</summary>
        public void Save(string path) => SaveFile.Replace(path, Save());

        /// <summary>
        /// Replaces all the agents with those of a saved game. No task is started or halted. If it is not a whole save
        /// of a population, it throws an InvalidDataException and nothing has changed.
        /// </summary>
        /// <param name="save">What Save gave.</param>
        /// <param name="owners">Gives the game's object for each saved id, or null to leave that agent out.</param>
        /// <param name="programs">One for each tree in the save. They may have been edited since.</param>
        public void Load(byte[] save, Func<long, object> owners, params Program[] programs) =>
            Load(SaveFile.Unnamed, save, owners, PopulationSave.ByTree(programs));

        /// <summary>Loads a saved game from a file.</summary>
        public void Load(string path, Func<long, object> owners, params Program[] programs) =>
            Load(path, File.ReadAllBytes(path), owners, PopulationSave.ByTree(programs));

        Agent IHost.FindAgent(long id) => Find(id);

        object IHost.FindEntity(long id) => FindEntity(id);

        /// <summary>
        /// An event to an entity that has left is dropped. One to an entity that was never here is not.
        /// </summary>
        bool IHost.MayReceive(long id)
        {
            if (Find(id) != null || bystanders.ContainsKey(id) || formerIds.MayContain(id)) return true;
            if (KnowsOthers != null && KnowsOthers(id)) return true;
            lock (gate) return arriving.ContainsKey(id);
        }

        void IHost.Fault(Agent agent, NodeInfo node, string message) =>
            faults.Enqueue(new Fault { Agent = agent, Node = node, Message = message });

        void IHost.Log(Agent agent, NodeInfo node, string message)
        {
            TellHook(EventKind.Log, agent, node, message);
            OnLog(agent, message);
        }

        void IHost.StateEntered(Agent agent, NodeInfo state, string name) { }

        void IHost.EventSent(Agent agent, NodeInfo node, string name, long receiver, Value? value) { }

        /// <summary>As Reload, without telling the debug session.</summary>
        internal void Move(Program old, Program edited) => Perform(() => MoveNow(old, edited));

        /// <summary>The last function gives the program of a tree, or null if there is none.</summary>
        internal void Load(string name, byte[] bytes, Func<long, object> owners, Func<string, Program> programs)
        {
            RequireIdle("load");
            PopulationSave save = PopulationSave.Read(name, bytes, owners, programs, out List<Agent> loaded);
            foreach (Agent old in Agents) old.Abandon();
            crowd.Table.Clear();
            foreach (Agent agent in loaded)
            {
                agent.Runner = runner;
                bystanders.Remove(agent.Id);
                crowd.Table.Put(agent.Id, agent);
            }
            runner.ForgetPrograms();
            runner.Main.Seed = save.Seed;
            runner.Main.Clock = save.Clock;
            turns = save.Turns;
            formerIds = save.FormerIds;
        }

        private void TickAgents()
        {
            crowd.Table.Order();
            busy = true;
            try { runner.Share(crowd.Table.Count, think); }
            finally { busy = false; }
            Settle();
        }

        private void MoveNow(Program old, Program edited)
        {
            var change = new ProgramChange(old, edited);
            foreach (Agent agent in crowd.Table.FindAll(each => each.Program == old))
            {
                runner.Main.HaltFor(agent, change);
                agent.MoveTo(change);
            }
            runner.ForgetPrograms();
        }

        private void TellHook(EventKind kind, Agent agent, NodeInfo node, string message) =>
            Hook?.Happened(new LifeEvent(kind, null, message)
            {
                Tick = runner.Main.Tick,
                Entity = agent.Id,
                Creature = Find(agent.Id)?.Program.Data.Tree ?? "",
                Node = node
            });

        private void RemoveNow(Agent agent)
        {
            runner.Main.Halt(agent);
            crowd.Table.Remove(agent.Id);
            formerIds.Add(agent.Id);
        }

        private void SetPaused(Agent agent, bool isPaused)
        {
            CheckOwn(agent);
            Perform(() => agent.SetPaused(isPaused));
        }

        private void CheckOwn(Agent agent)
        {
            if (agent.Runner != runner) throw new ArgumentException($"Agent {agent.Id} is not of this population.");
        }

        private void RequireIdle(string what)
        {
            if (busy)
                throw new InvalidOperationException($"A leaf cannot {what} its own population; do it after the tick.");
        }

        private void Admit(long id, Agent agent, Action insert)
        {
            lock (gate)
            {
                bool isTaken = Find(id)?.IsLeaving == false || (bystanders.ContainsKey(id) && !leaving.Contains(id));
                if (isTaken || (arriving.TryGetValue(id, out Agent due) && due?.IsLeaving != true))
                    throw new ArgumentException($"There is already an agent with id {id}.");
                arriving[id] = agent;
            }
            Perform(() =>
            {
                arriving.Remove(id);
                insert();
            });
        }

        private void Perform(Action change)
        {
            if (busy && runner.Postpone(() => afterwards.Enqueue(change))) return;
            afterwards.Enqueue(change);
            if (!busy) Settle();
        }

        private void Settle()
        {
            busy = true;
            try
            {
                do
                {
                    while (afterwards.Count > 0) afterwards.Dequeue()();
                    runner.Main.Deliver();
                }
                while (afterwards.Count > 0);
            }
            finally { busy = false; }
            while (faults.Count > 0)
            {
                Fault fault = faults.Dequeue();
                TellHook(EventKind.Fault, fault.Agent, fault.Node, fault.Message);
                Report(fault.Agent, fault.Message);
            }
        }

        private struct Fault
        {
            public Agent Agent;
            public NodeInfo Node;
            public string Message;
        }
    }
}
