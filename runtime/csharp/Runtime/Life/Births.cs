using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>Spawns creatures, and converts them into other kinds.</summary>
    public sealed class Births
    {
        private readonly Life life;
        private int nextId;

        internal Births(Life life) => this.life = life;

        /// <summary>How many creatures there may be, bodies included.</summary>
        public int Cap { get; set; } = SafetyLimit.Population.Max;

        /// <summary>
        /// Spawns a creature, or returns null if the population is at its cap. It runs the onSpawn tree of the rule, if
        /// one is named, and is handed to <paramref name="prepare"/> before any of its trees has run.
        /// </summary>
        public Being Spawn(string creature, Point at, string rule = "", Action<Being> prepare = null) =>
            Spawn(creature, at, rule, prepare, -1, 0);

        /// <summary>
        /// Replaces a creature with one of another kind. The named variables are copied, if both kinds have them.
        /// </summary>
        public Being Convert(Being old, string creature, IEnumerable<string> variables, bool keepItems)
        {
            if (!old.IsPresent) return null;
            Action<Being> prepare = being =>
            {
                being.Turn(old.Facing);
                being.Label = old.Label;
                if (keepItems) being.Equipped = (Gear[])old.Equipped.Clone();
                foreach (string name in variables)
                {
                    if (old.Compiled.Variables.ContainsKey(name) && being.Compiled.Variables.ContainsKey(name))
                        life.Condition.Set(being, name, old.Variable(name));
                }
                life.Reporter.Add(new LifeEvent(EventKind.Convert, old, creature) { Other = being.Id });
            };
            int spawner = creature == old.Compiled.Row.name ? old.Spawner : -1;
            Being next = Create(creature, old.Position, "", prepare, spawner, old.Generation);
            life.Deaths.Remove(old);
            return next;
        }

        internal Being Spawn(string creature, Point at, string rule, Action<Being> prepare, int spawner, int generation)
        {
            if (life.Beings.Count < Cap) return Create(creature, at, rule, prepare, spawner, generation);
            life.Reporter.ReportLimit(SafetyLimit.Population, Cap);
            return null;
        }

        private Being Create(string creature, Point at, string rule, Action<Being> prepare, int spawner, int generation)
        {
            life.RequireNotThinking();
            CompiledCreature compiled = Bundle.Named(life.Content.Creatures, creature, "creature");
            var being = new Being(nextId++, compiled)
            {
                Position = at,
                BirthTick = life.TickNumber,
                Born = life.Now,
                Spawner = spawner,
                Generation = generation
            };
            life.Add(being);
            life.Spawners.Count(being, 1);
            life.Condition.Start(being);
            life.Space.Enter(being);
            prepare?.Invoke(being);
            life.Condition.Update(being);
            being.Health = being.Attribute("maxHealth");
            life.Reporter.Add(new LifeEvent(EventKind.Spawn, being) { At = at });
            InstantTree onSpawn = compiled.OnSpawn(rule);
            if (onSpawn != null || compiled.Reaction("spawned") != null)
                life.Reactions.Post(() => Finish(being, onSpawn));
            return being;
        }

        private void Finish(Being being, InstantTree onSpawn)
        {
            if (onSpawn != null && being.IsAlive) life.Reactions.React(being, onSpawn);
            life.Reactions.Trigger(being, "spawned");
            if (being.IsAlive && !being.WasHurt) being.Health = being.Attribute("maxHealth");
        }
    }
}
