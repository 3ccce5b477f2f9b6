using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// Attacks with a shape. Each runs by its times, whenever its attacker thinks, and hits a creature at most once.
    /// </summary>
    internal sealed class StrikeSystem : LifeSystem
    {
        /// <summary>Those of each attacker that has any, in the order of their nodes' paths.</summary>
        private readonly IdTable<List<Strike>> strikes = new IdTable<List<Strike>>();

        public StrikeSystem(Life life) : base(life, "strikes") { }

        public Strike[] All() => strikes.SelectMany(own => own).ToArray();

        /// <summary>It takes the place of any earlier one of its node.</summary>
        public void Start(Being attacker, Strike strike)
        {
            if (attacker.IsAlive) Keep(strike);
        }

        public void Cancel(long attacker, string node)
        {
            List<Strike> own = strikes.Find(attacker);
            if (own == null) return;
            own.RemoveAll(strike => strike.Node == node);
            if (own.Count == 0) strikes.Remove(attacker);
        }

        /// <summary>Turns one that is winding up towards a place or, if it is on the ground, moves it there.</summary>
        public void Aim(Being attacker, string node, Point at)
        {
            Strike strike = Find(attacker.Id, node);
            if (strike == null || strike.HasLanded) return;
            strike.Direction = Directions.AlongGround(attacker.Position, at, strike.Direction);
            if (!strike.FollowsAttacker) strike.Origin = at;
        }

        internal override void AddTo(LifeVocabulary vocabulary) =>
            vocabulary.All.Nodes["strike"] = site => new StrikeTask(site, Life).Code();

        /// <summary>Those that land in one tick all land, even if one kills another's attacker.</summary>
        internal override void Run(TickPhase phase)
        {
            if (phase == TickPhase.Effects && strikes.Count > 0)
                Life.Reactions.Batch(() => Array.ForEach(All(), Advance));
        }

        internal override void Suspended(Being being, double micros) => strikes.Find(being.Id)?.ForEach(strike =>
        {
            strike.From += micros;
            strike.ActiveFrom += micros;
            strike.ActiveUntil += micros;
            strike.Until += micros;
        });

        internal override void Died(Being being) => strikes.Remove(being.Id);

        internal override void Removed(Being being, bool wasAlive) => strikes.Remove(being.Id);

        internal override object Write() => UnlessEmpty(All().Select(strike => strike.ToJson()));

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            Strike[] loaded = section.ListIfPresent(Strike.Read);
            return () =>
            {
                strikes.Clear();
                Array.ForEach(loaded, Keep);
            };
        }

        /// <summary>
        /// A body counts as soon as its edge is within the range, or touches a line. For a cone, its middle must be
        /// within the angle.
        /// </summary>
        private static bool Covers(Strike strike, Being victim, Being attacker)
        {
            Point at = victim.Position, offset = at.Flat - strike.Origin.Flat, direction = strike.Direction;
            double radius = victim[Measure.Width] / 2, distance = offset.Length, reach = strike.Range + radius;
            double along = offset.x * direction.x + offset.y * direction.y;
            double aside = Math.Abs(offset.x * direction.y - offset.y * direction.x);
            if (Math.Abs(at.z - strike.Origin.z) > Math.Max(victim[Measure.Height], attacker[Measure.Height]))
                return false;
            switch (strike.Shape)
            {
                case StrikeShape.Circle: return distance <= reach;
                case StrikeShape.Cone:
                    return distance <= reach
                        && (distance <= radius || along >= Directions.LeastCosine(strike.Angle) * distance);
                default: return along >= 0 && along <= reach && aside <= strike.Width / 2 + radius;
            }
        }

        private Strike Find(long attacker, string node) => strikes.Find(attacker)?.Find(strike => strike.Node == node);

        private void Keep(Strike strike)
        {
            Cancel(strike.Attacker, strike.Node);
            if (strikes.Find(strike.Attacker) == null) strikes.Put(strike.Attacker, new List<Strike>());
            List<Strike> own = strikes.Find(strike.Attacker);
            own.Add(strike);
            own.Sort((a, b) => string.CompareOrdinal(a.Node, b.Node));
        }

        private void Advance(Strike strike)
        {
            Being attacker = Life.Find(strike.Attacker);

            // An edit can stop its node with no halt that reaches this system.
            if (attacker == null || Find(strike.Attacker, strike.Node) == null
                || (Life.Now < strike.Until && !attacker.Agent.IsRunning(strike.Node)))
            {
                Cancel(strike.Attacker, strike.Node);
                return;
            }
            if (strike.FollowsAttacker) strike.Origin = attacker.Position;
            if (Life.Effects.IsStunned(attacker)) return;
            if (Life.Now >= strike.ActiveFrom && (!strike.HasLanded || Life.Now <= strike.ActiveUntil))
                Land(strike, attacker);
            if (Life.Now >= strike.Until) Cancel(strike.Attacker, strike.Node);
        }

        private void Land(Strike strike, Being attacker)
        {
            double reach = strike.Range + strike.Width / 2 + Being.GreatestWidth / 2;
            double range = reach + Being.GreatestHeight;
            List<Being> victims;
            using (Scratch<Being> near = Life.Entities.LivingWithin(attacker, strike.Origin, range))
                victims = near.FindAll(victim => CanHit(strike, victim, attacker));
            if (victims.Count > 0) strike.Victims = strike.Victims.Concat(victims.Select(each => each.Id)).ToArray();
            if (!strike.HasLanded)
            {
                strike.HasLanded = true;
                attacker.StruckAt = Life.TickNumber;
                Life.Reporter.Add(
                    new LifeEvent(EventKind.Strike, attacker, strike.ShapeName, victims.Count) { Strike = strike });
            }
            foreach (Being victim in victims)
            {
                Point away = Directions.AlongGround(strike.Origin, victim.Position, strike.Direction);
                Life.Combat.Hit(victim, attacker.Id, strike.Damage, "attack", away, strike.KnockBack, strike.Effect);
            }
        }

        private bool CanHit(Strike strike, Being victim, Being attacker) => victim != attacker
            && !strike.Victims.Contains(victim.Id)
            && (victim.Id == strike.Target || attacker.Faction.CanHit(victim.Faction, strike.Hits))
            && Covers(strike, victim, attacker)
            && !IsSheltered(strike, victim);

        private bool IsSheltered(Strike strike, Being victim) => strike.FollowsAttacker
            ? !Life.Surroundings.CanSee(strike.Attacker, victim.Id)
            : Life.Surroundings.Raycast(strike.Attacker, strike.Origin, victim.Position) < 1;
    }
}
