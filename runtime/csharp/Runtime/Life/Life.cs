using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// Runs the creatures of a game, from spawn to removal. While their trees tick, the world is read-only. The changes
    /// that they ask for are then made in id order, with the reactions that those trigger.
    /// </summary>
    public sealed class Life : IHost
    {
        internal readonly EventReporter Reporter;
        internal readonly ReactionQueue Reactions;
        internal readonly DeathSpawnQueue DeathSpawns;
        internal readonly CompiledContent Content;

        /// <summary>The run in which trees tick.</summary>
        internal readonly Run Run;

        private readonly int seed;
        private readonly Run reader;
        private readonly List<Being> beings = new List<Being>();
        private readonly Dictionary<int, Being> byId = new Dictionary<int, Being>();
        private bool thinking;

        /// <summary>Throws if the bundle uses anything that is not bound.</summary>
        public Life(Bundle bundle, ISpace space, int seed, Bindings<Being> bindings = null)
        {
            this.seed = seed;
            Space = space;
            Run = new Run(seed, this) { Tick = -1 };
            reader = new Run(seed, this);
            Reporter = new EventReporter(this);
            Reactions = new ReactionQueue(this);
            DeathSpawns = new DeathSpawnQueue(this);
            Births = new Births(this);
            Combat = new Combat(this);
            Condition = new Condition(this);
            Deaths = new Deaths(this);
            Riding = new Riding(this);
            Props = new Props(this);
            Spawners = new Spawners(this);
            var vocabulary = new Vocabulary();
            new SpaceNodes(space).AddTo(vocabulary.Nodes);
            new Verbs(this).AddTo(vocabulary.Nodes);
            var linker = new Linker(bundle.Read(), bindings ?? new Bindings<Being>(), vocabulary);
            Content = linker.Load(() =>
            {
                new CreatureProperties(this).AddTo(vocabulary, bundle);
                return new CompiledContent(bundle, linker);
            });
        }

        public ISpace Space { get; }

        public Births Births { get; }

        public Combat Combat { get; }

        public Condition Condition { get; }

        public Deaths Deaths { get; }

        public Riding Riding { get; }

        public Props Props { get; }

        public Spawners Spawners { get; }

        public IReadOnlyDictionary<string, ItemRow> Items => Content.Items;

        /// <summary>Every creature in the world, dead bodies included, in id order.</summary>
        public IReadOnlyList<Being> Beings => beings;

        /// <summary>Called with each event. By default, it prints faults and limits.</summary>
        public Action<LifeEvent> OnEvent { get; set; } = happened =>
        {
            if (happened.Kind == EventKind.Fault || happened.Kind == EventKind.Limit)
                Console.Error.WriteLine($"{happened.Kind}: {happened.What}");
        };

        /// <summary>The number of the latest tick; -1 before the first.</summary>
        public int TickNumber => Run.Tick;

        /// <summary>The time of the latest tick, in microseconds.</summary>
        public double Now => Run.Now;

        internal bool IsTicking { get; private set; }

        /// <summary>The creature with this id; null if it is not in the world.</summary>
        public Being Find(int id) => byId.TryGetValue(id, out Being being) ? being : null;

        /// <summary>Runs one tick, at the game's time in seconds.</summary>
        public void Tick(double seconds)
        {
            if (IsTicking) throw new InvalidOperationException("A tick cannot start another.");
            double before = TickNumber < 0 ? -1 : Now;
            Run.Tick++;
            Run.Now = Numbers.Micros(seconds);
            Reporter.ReportedLimits.Clear();
            Reactions.Chained = 0;
            IsTicking = true;
            try
            {
                Think();
                Act();
                Spawners.Advance(before);
                foreach (Being being in beings.FindAll(each => each.Phase == Phase.Dying))
                    Deaths.Advance(being, Now - before);
                DeathSpawns.Advance();
                Space.Move();
                beings.ForEach(Riding.Carry);
                Props.Advance();
                Deaths.Sweep();
                beings.FindAll(Condition.IsStale).ForEach(Condition.Refresh);
            }
            finally
            {
                IsTicking = thinking = false;
                Reactions.Chained = 0;
            }
        }

        /// <summary>
        /// Makes a change to the world for a creature's leaf: after all brains have ticked or, outside a brain, at
        /// once.
        /// </summary>
        public void Order(Being by, Action change)
        {
            if (thinking) by.Orders.Add(change);
            else change();
        }

        Agent IHost.FindAgent(int id) => Find(id)?.IsAlive == true ? Find(id).Agent : null;

        object IHost.FindEntity(int id) => Find(id);

        void IHost.Fault(Agent agent, string message) =>
            Reporter.Held.Enqueue(new LifeEvent(EventKind.Fault, Find(agent.Id), message));

        void IHost.Log(Agent agent, string message) =>
            Reporter.Held.Enqueue(new LifeEvent(EventKind.Log, Find(agent.Id), message));

        void IHost.StateEntered(Agent agent, string name) =>
            Reporter.Held.Enqueue(new LifeEvent(EventKind.State, Find(agent.Id), name));

        void IHost.EventSent(Agent agent, string name, int receiver) =>
            Reporter.Held.Enqueue(new LifeEvent(EventKind.Send, Find(agent.Id), name) { Other = receiver });

        /// <summary>
        /// Throws while brains tick, because a leaf that spawned or killed at once could halt its own tree.
        /// </summary>
        internal void RequireNotThinking()
        {
            if (thinking)
                throw new InvalidOperationException(
                    "Trees are ticking, so the world is read-only. Make this change inside Life.Order.");
        }

        /// <summary>A run in which to evaluate an agent's expressions. It is valid until the next call.</summary>
        internal Run FrameOf(Agent agent, int round, int? tick = null)
        {
            reader.Tick = tick ?? TickNumber;
            reader.Now = Now;
            return reader.Load(agent, round);
        }

        /// <summary>Returns and clears the latest fault in a run from FrameOf; null if there was none.</summary>
        internal string TakeFault()
        {
            string fault = reader.Fault;
            reader.Fault = null;
            return fault;
        }

        internal double Roll(int agent, int node, int draw) => RandomHash.Roll(seed, agent, node, TickNumber, draw);

        /// <summary>Delivers the events that trees sent each other, and passes on what they reported.</summary>
        internal void Flush()
        {
            Run.Deliver();
            Reporter.Release();
        }

        internal void Add(Being being) => beings.Add(byId[being.Id] = being);

        internal void RemoveGone() => beings.RemoveAll(being => being.Phase == Phase.Gone && byId.Remove(being.Id));

        private void Think()
        {
            thinking = true;
            foreach (Being being in beings)
            {
                being.Reactions = 0;
                if (being.IsAlive) Run.Think(being.Agent);
            }
            thinking = false;
            beings.ForEach(being => being.Publish());
            Flush();
        }

        private void Act()
        {
            foreach (Being being in beings.FindAll(each => each.Orders.Count > 0))
            {
                Action[] orders = being.Orders.ToArray();
                being.Orders.Clear();
                foreach (Action order in orders) order();
            }
            Props.OfferItems();
            foreach (Being being in beings.FindAll(each => each.IsBurning || Deaths.ShouldDie(each)))
            {
                if (!being.IsAlive) continue;
                Combat.Burn(being);
                Deaths.KillIfDue(being);
            }
        }
    }
}
