using System;
using System.Collections.Generic;
using System.IO;
using System.Threading.Tasks;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// Runs the creatures of a game, from spawn to removal. While their trees tick, the world is read-only. The changes
    /// that they ask for are then made in id order, with the reactions that those trigger, and the systems run their
    /// phases.
    /// </summary>
    public sealed class Life : IClocked, IHost
    {
        internal readonly IdTable<Being> Table = new IdTable<Being>();
        internal readonly EventReporter Reporter;
        internal readonly ReactionQueue Reactions;
        internal readonly FireSystem Fire;
        internal readonly StrikeSystem Strikes;
        internal readonly ProjectileSystem Projectiles;
        internal readonly ModifierTimers ModifierTimers;
        internal readonly ClaimSystem Claims;
        internal readonly DeathSpawnQueue DeathSpawns;
        internal readonly Runner Runner;
        internal readonly LifeEntities Entities;
        internal readonly Surroundings Surroundings;

        /// <summary>In the order in which they run within a phase, and in which a save is read.</summary>
        internal readonly LifeSystem[] Systems;

        /// <summary>Null if it has a space, and so keeps the positions itself.</summary>
        internal readonly GameWorld Game;
        internal CompiledContent Content;

        /// <summary>Null unless it has a debug session.</summary>
        internal ITickHook Hook;

        /// <summary>Whether any creature has ever had a height. Until then a space's own searches are exact.</summary>
        internal bool AnyHeight;

        private static readonly Comparison<Being> ById = (a, b) => a.Id.CompareTo(b.Id);

        private readonly ISpace space;
        private readonly Run reader;

        /// <summary>Those that may grow old, die or be carried in this tick.</summary>
        private readonly HashSet<Being> pending = new HashSet<Being>();

        /// <summary>
        /// A Life that picks the ids, and keeps positions and health. It throws if the bundle uses what is not bound.
        /// </summary>
        public Life(Bundle bundle, ISpace space, int seed, Bindings<Being> bindings = null)
            : this(bundle, space ?? throw new ArgumentNullException(nameof(space)), null, seed, bindings) { }

        /// <summary>A Life for a game that has entities of its own.</summary>
        public Life(Bundle bundle, GameWorld world, int seed, Bindings<Being> bindings = null)
            : this(bundle, null, world.Copy(), seed, bindings) { }

        private Life(Bundle bundle, ISpace space, GameWorld game, int seed, Bindings bindings)
        {
            this.space = space;
            Game = game;
            Runner = new Runner(seed, this);
            reader = new Run(seed, this);
            Reporter = new EventReporter(this);
            Reactions = new ReactionQueue(this);
            Entities = new LifeEntities(this);
            if (game == null) Surroundings = new SpaceSurroundings(this, space);
            else
            {
                game.Senses = game.Senses ?? new AllCreatures(this);
                Surroundings = new GameSurroundings(game, Entities);
            }
            Systems = new LifeSystem[]
            {
                Births = new Births(this),
                Brains = new Brains(this),
                Combat = new Combat(this),
                Riding = new Riding(this),
                Props = new Props(this),
                Fire = new FireSystem(this),
                Strikes = new StrikeSystem(this),
                Projectiles = new ProjectileSystem(this),
                Effects = new Effects(this),
                ModifierTimers = new ModifierTimers(this),
                Perception = new Perception(this),
                Squads = new Squads(this),
                Claims = new ClaimSystem(this),
                Spawners = new Spawners(this),
                Deaths = new Deaths(this),
                DeathSpawns = new DeathSpawnQueue(this),
                Condition = new Condition(this)
            };
            Attacks = new Attacks(this);
            Content = Link(bundle, bindings ?? new Bindings<Being>(), false);
        }

        /// <summary>The space that it was made with. With a GameWorld there is none, and this throws.</summary>
        public ISpace Space =>
            space ?? throw new InvalidOperationException("This Life was made with a GameWorld, and has no space.");

        public Births Births { get; }

        public Brains Brains { get; }

        public Combat Combat { get; }

        public Attacks Attacks { get; }

        public Effects Effects { get; }

        public Perception Perception { get; }

        public Squads Squads { get; }

        public Condition Condition { get; }

        public Deaths Deaths { get; }

        public Riding Riding { get; }

        public Props Props { get; }

        public Spawners Spawners { get; }

        public IReadOnlyDictionary<string, ItemRow> Items => Content.Items;

        /// <summary>Every creature, dead bodies included, in id order. A loop may spawn and remove any.</summary>
        public IReadOnlyList<Being> Beings => Table;

        /// <summary>Called with each event. By default, it prints faults and limits.</summary>
        public Action<LifeEvent> OnEvent { get; set; } = happened =>
        {
            if (happened.Kind == EventKind.Fault || happened.Kind == EventKind.Limit)
                Console.Error.WriteLine($"{happened.Kind}: {happened.What}");
        };

        /// <summary>The number of the latest tick; -1 before the first.</summary>
        public int TickNumber => Clock.Tick;

        /// <summary>The time of the latest tick, in microseconds.</summary>
        public double Now => Clock.Now;

        public int Ticks => TickNumber + 1;

        public double Seconds => Now / 1e6;

        internal Clock Clock { get; private set; } = Clock.Start;

        /// <summary>The time of the tick before the one under way; -1 in the first.</summary>
        internal double PreviousTime { get; private set; }

        /// <summary>The microseconds since the tick before. The first counts as one at the project's rate.</summary>
        internal double TickLength => Clock.Dt == Clock.Unknown ? Content.TickLength : Clock.Dt;

        internal bool IsTicking { get; private set; }

        internal bool IsIdle => !IsTicking && !Reactions.IsBusy;

        internal GameTerrain Terrain => Surroundings.Terrain;

        /// <summary>The creature with this id; null if it is not in the world.</summary>
        public Being Find(long id) => Table.Find(id);

        /// <summary>Runs one tick, at the game's time in seconds.</summary>
        public void Tick(double seconds)
        {
            if (IsTicking) throw new InvalidOperationException("A tick cannot start another.");
            if (Hook != null && !Hook.BeforeTick(ref seconds)) return;
            Clock next = Clock.Next(seconds);
            PreviousTime = TickNumber < 0 ? -1 : Now;
            StartFrom(Runner.Main.Seed, next);
            IsTicking = true;
            try
            {
                foreach (LifeSystem system in Systems) system.StartTick();
                Brains.Tick();
                for (TickPhase phase = TickPhase.Effects; phase <= TickPhase.CleanUp; phase++)
                {
                    foreach (LifeSystem system in Systems) system.Run(phase);
                    if (phase == TickPhase.Deaths) space?.Move();
                }
            }
            finally
            {
                IsTicking = false;
                pending.Clear();
                Reactions.Chained = 0;
                Hook?.AfterTick();
            }
        }

        /// <summary>
        /// Makes a change to the world for a creature's leaf: after all brains have ticked or, outside a brain, at
        /// once.
        /// </summary>
        public void Order(Being by, Action change)
        {
            Own(by);
            if (Brains.DefersOrders) by.Orders.Add(change);
            else change();
        }

        /// <summary>
        /// Ticks the trees on up to this many of a scheduler's threads. The run is the same for any number.
        /// </summary>
        public void UseThreads(TaskScheduler scheduler, int threads) => Runner.UseThreads(scheduler, threads);

        /// <summary>
        /// Takes an edited bundle. Nodes that survive the edit run on, and a creature whose file is gone is removed.
        /// With no bindings it keeps those that it has, and interprets the trees that their generated code no longer
        /// fits. If the bundle cannot be used, it throws and nothing has changed.
        /// </summary>
        public void Reload(Bundle bundle, Bindings<Being> bindings = null)
        {
            RequireIdle("reloaded");
            LifeRestorer.Reload(this, Link(bundle, bindings ?? Content.Bindings, bindings == null));
        }

        /// <summary>A saved game, as JSON in UTF-8: all of the run state, the active spawners and the seed.</summary>
        public byte[] Save()
        {
            RequireIdle("saved");
            return LifeRestorer.Save(this);
        }

        /// <summary>Writes a saved game. If that fails, an earlier file stays whole.</summary>
        public void Save(string path) => SaveFile.Replace(path, Save());

        /// <summary>
        /// Replaces all of the run state with that of a saved game. Every Being is a new object, and no task is started
        /// or halted. A game that has entities of its own first restores those, under their saved ids. If it is not a
        /// whole save of a Life, it throws an InvalidDataException and nothing has changed.
        /// </summary>
        public void Load(byte[] save) => Load(SaveFile.Unnamed, save);

        /// <summary>Loads a saved game from a file.</summary>
        public void Load(string path) => Load(path, File.ReadAllBytes(path));

        Agent IHost.FindAgent(long id) => Find(id)?.IsAlive == true ? Find(id).Agent : null;

        object IHost.FindEntity(long id) => Find(id);

        bool IHost.MayReceive(long id) => true;

        void IHost.Fault(Agent agent, NodeInfo node, string message) =>
            Reporter.Hold(EventKind.Fault, agent, node, message);

        void IHost.Log(Agent agent, NodeInfo node, string message) =>
            Reporter.Hold(EventKind.Log, agent, node, message);

        void IHost.StateEntered(Agent agent, NodeInfo state, string name) =>
            Reporter.Hold(EventKind.State, agent, state, name);

        void IHost.EventSent(Agent agent, NodeInfo node, string name, long receiver, Value? value)
        {
            LifeEvent sent = Reporter.Hold(EventKind.Send, agent, node, name);
            sent.Other = receiver;
            if (Hook != null && value.HasValue) sent.Detail = Content.Events[name].Format(value.Value);
        }

        /// <summary>Returns a creature that a game has given, or throws if it is of another Life.</summary>
        internal Being Own(Being being)
        {
            if (being == null) throw new ArgumentNullException(nameof(being));
            if (being.Life != this) throw new ArgumentException($"Creature {being.Id} is not of this Life.");
            return being;
        }

        internal Being OwnOrNull(Being being) => being == null ? null : Own(being);

        /// <summary>
        /// Throws while brains tick, because a leaf that spawned or killed at once could halt its own tree.
        /// </summary>
        internal void RequireNotThinking()
        {
            if (!Brains.DefersOrders || !IsTicking) return;
            throw new InvalidOperationException(
                "Trees are ticking, so the world is read-only. Make this change inside Life.Order.");
        }

        /// <summary>A run in which to evaluate an agent's expressions. It is valid until the next call.</summary>
        internal Run FrameOf(Agent agent, int round, int? tick = null)
        {
            reader.Clock = new Clock(tick ?? TickNumber, Now, Clock.Dt);
            return reader.Load(agent, round);
        }

        /// <summary>Returns and clears the latest fault in a run from FrameOf; null if there was none.</summary>
        internal string TakeFault()
        {
            string fault = reader.Fault;
            reader.Fault = null;
            return fault;
        }

        internal double Roll(long agent, int node, int draw) =>
            RandomHash.Roll(reader.Seed, agent, node, TickNumber, draw);

        /// <summary>Delivers the events that trees sent each other, and passes on what they reported.</summary>
        internal void Flush()
        {
            Runner.Main.Deliver();
            Reporter.Release();
        }

        /// <summary>Sets the seed and the clock, for a tick or after a load.</summary>
        internal void StartFrom(int seed, Clock clock)
        {
            Runner.Main.Seed = reader.Seed = seed;
            Runner.Main.Clock = Clock = clock;
            Reporter.ReportedLimits.Clear();
            Reactions.Chained = 0;
        }

        /// <summary>
        /// Has the rest of this tick attend to one that has given an order, mounted, died or lost its health.
        /// </summary>
        internal void MarkPending(Being being)
        {
            if (IsTicking) pending.Add(being);
        }

        /// <summary>
        /// In id order. Whoever is added meanwhile waits for the next pass, so no pass can feed itself.
        /// </summary>
        internal Scratch<Being> Pending()
        {
            Scratch<Being> all = Scratch<Being>.Take();
            foreach (Being being in pending) all.Add(being);
            all.Sort(ById);
            return all;
        }

        internal void Admit(Being being)
        {
            Table.Put(being.Id, being);
            foreach (LifeSystem system in Systems) system.Entered(being);
        }

        internal void EnterSpace(Being being)
        {
            if (space == null) return;
            space.Enter(being);
            being.NotePosition();
            AnyHeight |= being.Position.z != 0;
        }

        internal void LeaveWorld(Being being)
        {
            if (space != null) space.Leave(being);
            else Game.Bodies?.Destroy(being.Id);
        }

        internal void SetAnimation(Being being, string flag, bool isOn)
        {
            if (space != null) space.SetAnimation(being, flag, isOn);
            else Game.Bodies?.SetAnimation(being.Id, flag, isOn);
        }

        private void Load(string name, byte[] bytes)
        {
            RequireIdle("loaded");
            LifeRestorer.Load(this, name, bytes);
        }

        private void RequireIdle(string what)
        {
            if (!IsIdle)
                throw new InvalidOperationException(
                    $"A Life cannot be {what} within a tick or a reaction; do it afterwards.");
        }

        private CompiledContent Link(Bundle bundle, Bindings bindings, bool allowsOldSource)
        {
            var vocabulary = new LifeVocabulary(this, bundle);
            var linker = new Linker(bundle.Read(), bindings, vocabulary.All) { AllowsOldSource = allowsOldSource };
            return linker.Load(() =>
            {
                vocabulary.All.AddWorld(Entities, Surroundings);
                foreach (LifeSystem system in Systems) system.AddTo(vocabulary);
                return new CompiledContent(bundle, linker);
            });
        }
    }
}
