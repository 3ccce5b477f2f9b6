using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Kills creatures, takes their bodies through the death config, and removes them.</summary>
    public sealed class Deaths : LifeSystem
    {
        private readonly List<Being> leaving = new List<Being>();

        internal Deaths(Life life) : base(life, "deaths") { }

        /// <summary>Kills a creature outright. The killer may be null.</summary>
        public void Kill(Being being, Being killer, string cause)
        {
            Life.Own(being);
            Life.OwnOrNull(killer);
            Life.Reactions.Batch(() => Die(being, killer, cause, false));
        }

        public void Suicide(Being being)
        {
            Life.Own(being);
            Life.Reactions.Batch(() => Die(being, null, "suicide", true));
        }

        /// <summary>Takes a creature out of the world with no death, by the end of the tick.</summary>
        public void Remove(Being being)
        {
            Life.RequireNotThinking();
            if (!Life.Own(being).IsPresent) return;
            bool wasAlive = being.IsAlive;
            being.Phase = Phase.Destroying;
            leaving.Add(being);
            foreach (LifeSystem system in Life.Systems) system.Removed(being, wasAlive);
            Life.Reactions.Batch(() => Life.Reactions.Halt(being));
        }

        internal void Die(Being being, Being attacker, string cause, bool suicide)
        {
            if (!being.IsAlive) return;
            Being killer = attacker ?? (suicide ? null : Life.Combat.RecentAttacker(being));
            Point direction = HitDirection(being, attacker);
            being.Phase = Phase.Dying;
            being.Health = 0;
            foreach (LifeSystem system in Life.Systems) system.Died(being);
            Life.MarkPending(being);
            being.Dying = DeathProgress.Begin(being, suicide, killer?.Id ?? Value.None, direction);
            Life.Reporter.Add(new LifeEvent(EventKind.Death, being, cause) { Other = being.Killer });
            Life.Reactions.Halt(being);
            Life.Reactions.Trigger(being, "died", being.Killer, cause);
            Life.Squads.PassOn(being);
            if (killer != null) Life.Reactions.Trigger(killer, "killed", being.Id, cause);
        }

        /// <summary>Whether it is dead, has no health, or has reached its life span.</summary>
        internal bool IsSpent(Being being) => !being.IsAlive || being.Health <= 0 || IsOld(being);

        /// <summary>Removes the creatures that are leaving, in id order.</summary>
        internal void Sweep()
        {
            if (leaving.Count == 0) return;
            Being[] gone = leaving.OrderBy(being => being.Id).ToArray();
            leaving.Clear();
            try
            {
                foreach (Being being in gone)
                {
                    being.Phase = Phase.Gone;
                    Life.LeaveWorld(being);
                    Life.Reporter.Add(new LifeEvent(EventKind.Remove, being));
                }
            }
            finally
            {
                // A listener can still find them, and may have adopted one of their ids again.
                foreach (Being being in gone.Where(each => Life.Find(each.Id) == each)) Life.Table.Remove(being.Id);
            }
        }

        internal override void AddTo(LifeVocabulary vocabulary)
        {
            vocabulary.Change("suicide", it => Suicide(it.Who));
            vocabulary.Change("despawn", it => Remove(it.Who));
            vocabulary.Property("dying", it => it.Phase == Phase.Dying);
        }

        internal override void Run(TickPhase phase)
        {
            if (phase == TickPhase.CleanUp) Sweep();
            if (phase != TickPhase.Effects && phase != TickPhase.Deaths) return;
            using (Scratch<Being> pending = Life.Pending())
            {
                foreach (Being being in pending)
                {
                    if (phase == TickPhase.Effects) Age(being);
                    else Advance(being);
                }
            }
        }

        internal override object Write() =>
            Life.Beings.Where(being => being.Dying != null).Select(being => being.Dying.ToJson(being));

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            beings.ForSome(section, (saved, being) =>
            {
                being.Phase = Phase.Dying;
                being.Dying = DeathProgress.Read(saved);
            });
            return null;
        }

        /// <summary>
        /// A step of one metre along the ground, away from the attacker; none if there is no such direction.
        /// </summary>
        private static Point HitDirection(Being being, Being attacker)
        {
            if (attacker == null) return new Point(0, 0);
            Point hit = being.Position.Flat - attacker.Position.Flat;
            return hit.Length == 0 || double.IsInfinity(hit.Length) ? new Point(0, 0) : hit / hit.Length;
        }

        private void Age(Being being)
        {
            if (being.IsAlive && IsSpent(being)) Kill(being, null, IsOld(being) ? "age" : "weakness");
        }

        private bool IsOld(Being being) => being.Death.enable && being.Death.lifeSpan >= 0
            && Life.Now - being.Born >= Numbers.Micros(being.Death.lifeSpan);

        /// <summary>Takes a dying creature one tick further.</summary>
        private void Advance(Being being)
        {
            if (being.Phase != Phase.Dying || !being.IsInDeathFlow) return;
            DeathProgress dying = being.Dying;
            bool first = !dying.HasStarted;
            dying.Advance(being, Life.Now - Life.PreviousTime);
            if (first) Life.Props.PlayIfDefined(being, "death");
            if (first && !(dying.IsSuicide && being.Death.disableDeathSpawnOnSuicide)) Life.DeathSpawns.Queue(being);
            if (dying.Time >= dying.Duration) Remove(being);
        }
    }
}
