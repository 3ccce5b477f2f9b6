using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// A spawn rule to run. An area replaces the rule's own area or points, and a cap replaces its cap.
    /// </summary>
    public sealed class Spawner
    {
        public readonly string Rule;
        public readonly Area Area;
        public readonly int? Cap;

        public Spawner(string rule, Area area = null, int? cap = null)
        {
            Rule = rule;
            Area = area;
            Cap = cap;
        }
    }

    /// <summary>Runs spawn rules.</summary>
    public sealed class Spawners : LifeSystem
    {
        /// <summary>How many of each spawner's creatures are alive.</summary>
        private readonly Dictionary<int, int> alive = new Dictionary<int, int>();

        /// <summary>
        /// How many each wave has brought, by spawner, rule and what the wave is, so that an edit mixes none up.
        /// </summary>
        private Dictionary<string, double> waveCounts = new Dictionary<string, double>();
        private Spawner[] active = Array.Empty<Spawner>();

        internal Spawners(Life life) : base(life, "spawners") { }

        /// <summary>Runs these rules, in place of any others. Their times count from time 0.</summary>
        public void Use(IEnumerable<Spawner> spawners)
        {
            Spawner[] all = spawners.ToArray();
            foreach (Spawner spawner in all)
                Life.Births.CanCreate(Bundle.Named(Life.Content.Rules, spawner.Rule, "spawn rule").Row.name);
            active = all;
        }

        internal int AliveOf(int spawner) => alive.TryGetValue(spawner, out int count) ? count : 0;

        internal override void Run(TickPhase phase)
        {
            if (phase != TickPhase.Spawns) return;
            Dictionary<string, double> earlier = waveCounts;
            waveCounts = new Dictionary<string, double>();
            for (int i = 0; i < active.Length; i++)
            {
                if (Life.Content.Rules.TryGetValue(active[i].Rule, out SpawnRule rule))
                    new SpawnerTurn(Life, i, active[i], rule).Take(earlier, waveCounts);
            }
        }

        internal override void Entered(Being being) => Count(being, being.IsAlive ? 1 : 0);

        internal override void Died(Being being) => Count(being, -1);

        internal override void Removed(Being being, bool wasAlive) => Count(being, wasAlive ? -1 : 0);

        internal override object Write() => new JsonObject
        {
            ["active"] = active.Select(
                each => new JsonObject { ["rule"] = each.Rule, ["area"] = each.Area?.Sides, ["cap"] = each.Cap }),
            ["waves"] = JsonObject.Of(waveCounts)
        };

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            Spawner[] loaded = section["active"].List(saved => new Spawner(
                saved["rule"].Text(),
                saved["area"].IsPresent ? ReadArea(saved["area"]) : null,
                saved["cap"].IsPresent ? saved["cap"].Int() : (int?)null));
            Dictionary<string, double> waves = section["waves"].Members().ToDictionary(it => it.Key, it => it.Whole());
            return () =>
            {
                alive.Clear();
                active = loaded;
                waveCounts = waves;
            };
        }

        private static Area ReadArea(Saved saved)
        {
            double[] sides = saved.List(side => side.Number());
            return sides.Length == 4 ? new Area(sides[0], sides[1], sides[2], sides[3]) : throw saved.Damaged();
        }

        private void Count(Being being, int change) => alive[being.Spawner] = AliveOf(being.Spawner) + change;
    }
}
