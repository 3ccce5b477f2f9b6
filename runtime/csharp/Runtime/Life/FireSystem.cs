using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Fire: who burns, and the damage that it does each second.</summary>
    internal sealed class FireSystem : LifeSystem
    {
        private const double Second = 1e6;

        /// <summary>By the id of the creature that burns.</summary>
        private readonly IdTable<Fire> fires = new IdTable<Fire>();

        public FireSystem(Life life) : base(life, "fire") { }

        public bool IsBurning(Being being) => being.IsAlive && fires.Find(being.Id) != null;

        public void Ignite(Being being, Being attacker, double seconds, double damage)
        {
            Life.RequireNotThinking();
            if (!being.IsAlive || !(seconds > 0)) return;
            long by = attacker == null || attacker == being ? Value.None : attacker.Id;
            double until = Life.Now + Numbers.Micros(seconds);
            if (fires.Find(being.Id) == null) fires.Put(being.Id, new Fire { Id = being.Id, Next = Life.Now + Second });
            Fire fire = fires.Find(being.Id);
            if (by != Value.None || until > fire.Until) fire.By = by;
            fire.Until = Math.Max(fire.Until, until);
            fire.Damage = damage;
            Life.Combat.NoteAttack(being, by);
        }

        internal override void AddTo(LifeVocabulary vocabulary)
        {
            vocabulary.Verb("ignite", it =>
            {
                Being attacker = Life.Find(it.Or("by", Value.None).Entity);
                return () => Ignite(it.Who, attacker, it["seconds"].Number, it["damage"].Number);
            });
            vocabulary.Property("burning", it => it.IsBurning);
        }

        /// <summary>One that catches fire meanwhile waits for the next tick.</summary>
        internal override void Run(TickPhase phase)
        {
            if (phase != TickPhase.Effects || fires.Count == 0) return;
            using (Scratch<Fire> all = fires.FindAll(fire => true))
            {
                foreach (Fire fire in all) Burn(fire.Id);
            }
        }

        internal override void Died(Being being) => fires.Remove(being.Id);

        internal override void Removed(Being being, bool wasAlive) => fires.Remove(being.Id);

        internal override object Write() => fires.Select(fire => new JsonObject
        {
            ["id"] = EntityIds.ToJson(fire.Id),
            ["until"] = fire.Until,
            ["next"] = fire.Next,
            ["damage"] = fire.Damage,
            ["by"] = EntityIds.ToJson(fire.By)
        });

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            var loaded = new List<Fire>();
            beings.ForSome(section, (saved, being) => loaded.Add(new Fire
            {
                Id = being.Id,
                Until = saved["until"].Whole(),
                Next = saved["next"].Whole(),
                Damage = saved["damage"].Number(),
                By = saved["by"].Entity()
            }));
            return () =>
            {
                fires.Clear();
                foreach (Fire fire in loaded) fires.Put(fire.Id, fire);
            };
        }

        private void Burn(long id)
        {
            Fire fire = fires.Find(id);
            if (fire == null) return;
            Being being = Life.Find(id);
            bool wet = !being.IsAloft && Life.Terrain.WaterDepth(id, being.Position) > 0;
            if (wet || Life.Now >= fire.Until) fires.Remove(id);
            if (wet || Life.Now < fire.Next || fire.Next > fire.Until) return;
            fire.Next += Second;
            Life.Combat.NoteAttack(being, fire.By);
            Life.Combat.Hurt(being, null, fire.Damage, "fire");
        }

        /// <summary>The fire on a creature: when it ends, when it next does damage, and how much.</summary>
        private sealed class Fire
        {
            public long Id;
            public double Until, Next, Damage;

            /// <summary>The id of whoever lit it, or none.</summary>
            public long By = Value.None;
        }
    }
}
