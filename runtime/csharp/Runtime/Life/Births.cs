using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Brings creatures into the world. Its section of a save says who is there, and where.</summary>
    public sealed class Births : LifeSystem
    {
        /// <summary>The id to try next, if the game does not give ids.</summary>
        private long nextId;

        internal Births(Life life) : base(life, "births") { }

        /// <summary>How many creatures there may be, bodies included.</summary>
        public int Cap { get; set; } = SafetyLimit.Population.Max;

        /// <summary>
        /// Spawns a creature, or returns null if the population is at its cap. It runs the onSpawn tree of the rule, if
        /// one is named, and is handed to <paramref name="prepare"/> before any of its trees has run.
        /// </summary>
        public Being Spawn(string creature, Point at, string rule = "", Action<Being> prepare = null) =>
            Spawn(creature, at, rule, prepare, SpawnCap.None, 0);

        /// <summary>
        /// Makes a creature of one of the game's entities, under the game's id and whatever the cap. Health that the
        /// game keeps stays as it is. The rest is as for Spawn; in an ISpace, have <paramref name="prepare"/> place it.
        /// </summary>
        public Being Adopt(long id, string creature, string rule = "", Action<Being> prepare = null) =>
            Adopt(id, creature, rule, prepare, true);

        /// <summary>
        /// As Adopt, for an entity that the game steers, such as a player. It can be found and hurt, and it reacts.
        /// </summary>
        public Being AdoptWithoutBrain(long id, string creature) => Adopt(id, creature, "", null, false);

        /// <summary>
        /// Replaces a creature with one of another kind; null if it is already being removed. It keeps its place, its
        /// heading, its label, when it thinks, and those of the named variables that both kinds have.
        /// </summary>
        public Being Convert(Being old, string creature, IEnumerable<string> variables, bool keepItems)
        {
            if (!Life.Own(old).IsPresent || !CanCreate(creature)) return null;
            Action<Being> prepare = being =>
            {
                being.Turn(old.Facing);
                being.Label = old.Label;
                being.Birthplace = old.Birthplace;
                if (old.Squad != old.Compiled.Row.squad) Life.Squads.Join(being, old.Squad);
                being.HasBrain = old.HasBrain;
                Life.Brains.ThinkEvery(being, old.Agent.Interval);
                being.Agent.SetPaused(old.Agent.IsPaused);
                if (keepItems) being.Equipped = (Gear[])old.Equipped.Clone();
                foreach (string name in variables)
                {
                    if (old.Compiled.Variables.ContainsKey(name) && being.Compiled.Variables.ContainsKey(name))
                        Life.Condition.Set(being, name, old.Variable(name));
                }
                Life.Reporter.Add(new LifeEvent(EventKind.Convert, old, creature) { Other = being.Id });
            };
            SpawnCap cap = creature == old.Creature ? old.Cap : SpawnCap.None;
            Being next = Create(KindOf(creature), old.Position, "", prepare, cap, old.Generation);
            Life.Deaths.Remove(old);
            return next;
        }

        internal CompiledCreature KindOf(string creature) => Bundle.Named(Life.Content.Creatures, creature, "creature");

        internal Being Spawn(
            string creature, Point at, string rule, Action<Being> prepare, SpawnCap cap, int generation)
        {
            CompiledCreature kind = KindOf(creature);
            if (Life.Beings.Count < Cap)
                return CanCreate(creature) ? Create(kind, at, rule, prepare, cap, generation) : null;
            Life.Reporter.ReportLimit(SafetyLimit.Population, Cap, creature);
            return null;
        }

        /// <summary>
        /// Whether anything can be spawned. If not, the game's own call throws, and that of a tree or a death is a
        /// fault.
        /// </summary>
        internal bool CanCreate(string what)
        {
            if (Life.Game == null || Life.Game.Bodies != null) return true;
            string message = $"`{what}` cannot spawn, since the GameWorld has no `Bodies` to make entities.";
            if (Life.IsIdle) throw new InvalidOperationException(message);
            Life.Reporter.Fault(null, message);
            return false;
        }

        internal override void AddTo(LifeVocabulary vocabulary) => new BirthVerbs(Life).AddTo(vocabulary);

        internal override void Run(TickPhase phase)
        {
            if (phase != TickPhase.CleanUp || Life.Game != null || Life.TickLength == 0) return;
            Being[] all = Life.Table.Items;
            double seconds = Life.TickLength / 1e6;
            for (int i = 0; i < Life.Table.Count; i++) all[i].NoteVelocity(seconds);
        }

        internal override object Write() => new JsonObject
        {
            ["nextId"] = nextId,
            ["cap"] = Cap,
            ["all"] = Life.Beings.Select(being => new JsonObject
            {
                ["id"] = being.SavedId,
                ["creature"] = being.Creature,
                ["label"] = being.Label ?? "",
                ["at"] = being.Position,
                ["facing"] = being.Facing,
                ["birthplace"] = being.Birthplace,
                ["velocity"] = Value.Same(being.OwnVelocity, new Point(0, 0)) ? null : (object)being.OwnVelocity,
                ["bornTick"] = being.BirthTick,
                ["bornAt"] = being.Born,
                ["spawner"] = being.Cap.Spawner,
                ["rule"] = being.Cap.Rule.Length == 0 ? null : being.Cap.Rule,
                ["generation"] = being.Generation
            })
        };

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            foreach (Saved saved in section["all"].Items())
            {
                Life.Content.Creatures.TryGetValue(saved["creature"].Text(), out CompiledCreature kind);
                beings.Add(saved["id"], kind == null ? null : Read(saved, kind));
            }
            long savedNextId = (long)section["nextId"].Whole(0);
            int savedCap = section["cap"].Int();
            return () =>
            {
                nextId = savedNextId;
                Cap = savedCap;
            };
        }

        private Being Read(Saved saved, CompiledCreature kind)
        {
            var being = new Being(Life, saved["id"].Id(), kind)
            {
                BirthTick = saved["bornTick"].Int(-1),
                Born = saved["bornAt"].Whole(),
                Cap = new SpawnCap(saved["spawner"].Int(-1), saved["rule"].IsPresent ? saved["rule"].Text() : ""),
                Birthplace = saved[saved["birthplace"].IsPresent ? "birthplace" : "at"].Point(),
                OwnVelocity = saved["velocity"].IsPresent ? saved["velocity"].Point() : new Point(0, 0),
                Generation = saved["generation"].Int(0),
                Label = saved["label"].Text()
            };
            being.StartAt(saved["at"].Point(), saved["facing"].Point());
            return being;
        }

        internal Being Adopt(long id, string creature, string rule, Action<Being> prepare, bool hasBrain)
        {
            Life.RequireNotThinking();
            Being being = NewBeing(id, KindOf(creature), SpawnCap.None, 0);
            if (!being.Position.IsSomewhere) throw new ArgumentException($"The game's Positions has no entity {id}.");
            being.HasBrain = hasBrain;
            Start(being, rule, true, prepare);
            return being;
        }

        private Being Create(
            CompiledCreature kind, Point at, string rule, Action<Being> prepare, SpawnCap cap, int generation)
        {
            Life.RequireNotThinking();
            Being being = NewBeing(NewId(kind, at), kind, cap, generation);
            being.StartAt(at, new Point(0, 1));
            Start(being, rule, false, prepare);
            return being;
        }

        private long NewId(CompiledCreature kind, Point at)
        {
            if (Life.Game != null) return Life.Game.Bodies.Create(kind.Row.name, at);
            while (Life.Find(nextId) != null) nextId++;
            return nextId++;
        }

        private Being NewBeing(long id, CompiledCreature kind, SpawnCap cap, int generation)
        {
            if (Life.Find(id) != null && Life.Find(id).Phase != Phase.Gone)
                throw new ArgumentException($"There is already a creature with id {id}.");
            return new Being(Life, id, kind)
            {
                BirthTick = Life.TickNumber,
                Born = Life.Now,
                Cap = cap,
                Generation = generation
            };
        }

        private void Start(Being being, string rule, bool isAdopted, Action<Being> prepare)
        {
            Life.Admit(being);
            bool fillsHealth = !isAdopted || being.GameHealth == null;
            being.Birthplace = being.Position;
            Life.Condition.Start(being, Array.Empty<string>());
            Life.EnterSpace(being);
            foreach (LifeSystem system in Life.Systems) system.Born(being);
            prepare?.Invoke(being);

            // In a space, it has only now been placed.
            if (isAdopted) being.Birthplace = being.Position;
            Life.Condition.Update(being);
            if (fillsHealth) being.Health = being.MaxHealth;
            Life.Reporter.Add(new LifeEvent(EventKind.Spawn, being) { At = being.Position });
            InstantTree onSpawn = being.Compiled.OnSpawn(rule);
            if (onSpawn != null || being.Compiled.Reaction("spawned") != null)
                Life.Reactions.Post(being, () => Finish(being, onSpawn, fillsHealth));
        }

        private void Finish(Being being, InstantTree onSpawn, bool fillsHealth)
        {
            if (onSpawn != null && being.IsAlive) Life.Reactions.React(being, onSpawn);
            Life.Reactions.Trigger(being, "spawned");
            if (fillsHealth && being.IsAlive && being.HurtAt == Being.Never) being.Health = being.MaxHealth;
        }
    }
}
