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

    /// <summary>Whose cap a creature counts against.</summary>
    internal struct SpawnCap : IEquatable<SpawnCap>
    {
        public static readonly SpawnCap None = new SpawnCap(-1, "");

        /// <summary>The index of a spawner, or -1.</summary>
        public readonly int Spawner;

        /// <summary>A spawn rule that no spawner has; else empty.</summary>
        public readonly string Rule;

        public SpawnCap(int spawner, string rule)
        {
            Spawner = spawner;
            Rule = rule;
        }

        public bool Equals(SpawnCap other) => Spawner == other.Spawner && Rule == other.Rule;

        public override bool Equals(object other) => other is SpawnCap cap && Equals(cap);

        public override int GetHashCode() => Spawner ^ Rule.GetHashCode();
    }

    /// <summary>Runs spawn rules.</summary>
    public sealed class Spawners : LifeSystem
    {
        /// <summary>How many places under each cap are taken, by the living and by those yet to respawn.</summary>
        private readonly Dictionary<SpawnCap, int> taken = new Dictionary<SpawnCap, int>();

        /// <summary>In the order of their deaths.</summary>
        private List<Respawn> respawns = new List<Respawn>();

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

        internal int Taken(SpawnCap cap) => taken.TryGetValue(cap, out int count) ? count : 0;

        internal bool HasRoom(string rule) => Taken(CapOf(rule)) < Most(rule);

        /// <summary>How many creatures a rule's cap allows.</summary>
        internal int Most(string rule)
        {
            SpawnCap cap = CapOf(rule);
            int own = Bundle.Named(Life.Content.Rules, rule, "spawn rule").Row.cap;
            return cap.Spawner < 0 ? own : active[cap.Spawner].Cap ?? own;
        }

        /// <summary>
        /// Spawns a creature that counts against a rule's cap, whether or not that rule is at work; null if there is no
        /// room.
        /// </summary>
        internal Being SpawnUnder(string rule, string creature, Point at, Action<Being> prepare) =>
            HasRoom(rule) ? Life.Births.Spawn(creature, at, rule, prepare, CapOf(rule), 0) : null;

        internal override void Run(TickPhase phase)
        {
            if (phase != TickPhase.Spawns) return;
            if (active.Length > 0 || respawns.Count > 0 || waveCounts.Count > 0) TakeTurns();
        }

        private void TakeTurns()
        {
            List<SpawnCap> freed = respawns.FindAll(IsDue).ConvertAll(respawn => respawn.Cap);
            respawns.RemoveAll(IsDue);
            foreach (SpawnCap cap in freed) Count(cap, -1);
            Dictionary<string, double> earlier = waveCounts;
            waveCounts = new Dictionary<string, double>();
            for (int i = 0; i < active.Length; i++)
            {
                if (!Life.Content.Rules.TryGetValue(active[i].Rule, out SpawnRule rule)) continue;
                var own = new SpawnCap(i, "");
                int respawnsDue = freed.FindAll(own.Equals).Count;
                new SpawnerTurn(Life, i, active[i], rule).Take(respawnsDue, earlier, waveCounts);
            }
        }

        internal override void Entered(Being being) => Count(being.Cap, being.IsAlive ? 1 : 0);

        internal override void Died(Being being)
        {
            SpawnCap cap = being.Cap;
            string name = cap.Spawner >= 0 && cap.Spawner < active.Length ? active[cap.Spawner].Rule : cap.Rule;
            if (Life.Content.Rules.TryGetValue(name, out SpawnRule rule) && rule.RespawnDelay > 0)
                respawns.Add(new Respawn { Cap = cap, Until = Life.Now + rule.RespawnDelay });
            else Count(cap, -1);
        }

        internal override void Removed(Being being, bool wasAlive) => Count(being.Cap, wasAlive ? -1 : 0);

        internal override object Write() => new JsonObject
        {
            ["active"] = active.Select(
                each => new JsonObject { ["rule"] = each.Rule, ["area"] = each.Area?.Sides, ["cap"] = each.Cap }),
            ["waves"] = JsonObject.Of(waveCounts),
            ["respawns"] = UnlessEmpty(respawns.Select(each =>
                new JsonObject { ["spawner"] = each.Cap.Spawner, ["rule"] = each.Cap.Rule, ["until"] = each.Until }))
        };

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            Spawner[] loaded = section["active"].List(saved => new Spawner(
                saved["rule"].Text(),
                saved["area"].IsPresent ? ReadArea(saved["area"]) : null,
                saved["cap"].IsPresent ? saved["cap"].Int() : (int?)null));
            Dictionary<string, double> waves = section["waves"].Members().ToDictionary(it => it.Key, it => it.Whole());
            Respawn[] waiting = section["respawns"].ListIfPresent(saved => new Respawn
            {
                Cap = new SpawnCap(saved["spawner"].Int(-1), saved["rule"].Text()),
                Until = saved["until"].Whole()
            });
            return () =>
            {
                taken.Clear();
                respawns = waiting.ToList();
                foreach (Respawn respawn in waiting) Count(respawn.Cap, 1);
                active = loaded;
                waveCounts = waves;
            };
        }

        private static Area ReadArea(Saved saved)
        {
            double[] sides = saved.List(side => side.Number());
            return sides.Length == 4 ? new Area(sides[0], sides[1], sides[2], sides[3]) : throw saved.Damaged();
        }

        /// <summary>That of the first spawner that has the rule or, if none has, the rule's own.</summary>
        private SpawnCap CapOf(string rule)
        {
            int index = Array.FindIndex(active, spawner => spawner.Rule == rule);
            return new SpawnCap(index, index < 0 ? rule : "");
        }

        private bool IsDue(Respawn respawn) => respawn.Until <= Life.Now;

        private void Count(SpawnCap cap, int change) => taken[cap] = Taken(cap) + change;

        /// <summary>A dead creature's place under a cap, which stays taken until a time.</summary>
        private sealed class Respawn
        {
            public SpawnCap Cap;
            public double Until;
        }
    }
}
