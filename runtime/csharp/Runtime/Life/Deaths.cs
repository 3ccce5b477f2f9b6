using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>Kills creatures, takes their bodies through the death config, and removes them.</summary>
    public sealed class Deaths
    {
        private readonly Life life;
        private readonly List<Being> leaving = new List<Being>();

        internal Deaths(Life life) => this.life = life;

        /// <summary>Kills a creature outright. The killer may be null.</summary>
        public void Kill(Being being, Being killer, string cause) =>
            life.Reactions.Batch(() => Die(being, killer, cause, false));

        public void Suicide(Being being) => life.Reactions.Batch(() => Die(being, null, "suicide", true));

        /// <summary>Takes a creature out of the world with no death, by the end of the tick.</summary>
        public void Remove(Being being)
        {
            life.RequireNotThinking();
            if (!being.IsPresent) return;
            life.Spawners.Count(being, being.IsAlive ? -1 : 0);
            being.Phase = Phase.Destroying;
            leaving.Add(being);
            life.Riding.Dismount(being);
            life.Reactions.Batch(() => life.Reactions.Halt(being));
        }

        internal void Die(Being being, Being attacker, string cause, bool suicide)
        {
            if (!being.IsAlive) return;
            Being killer = attacker ?? (suicide ? null : life.Combat.RecentAttacker(being));
            being.Health = 0;
            being.Fire = null;
            being.Phase = Phase.Dying;
            being.IsSuicide = suicide;
            being.Killer = killer?.Id ?? Value.None;
            Point hit = being.Position - (attacker ?? being).Position;
            being.HitDirection = hit.Length == 0 ? new Point(0, 0) : hit / hit.Length;
            life.Spawners.Count(being, -1);
            life.Reporter.Add(new LifeEvent(EventKind.Death, being, cause) { Other = being.Killer });
            life.Riding.Dismount(being);
            life.Reactions.Halt(being);
            life.Reactions.Trigger(being, "died", being.Killer, cause);
            if (killer != null) life.Reactions.Trigger(killer, "killed", being.Id, cause);
        }

        /// <summary>Whether it has no health, or has reached its life span.</summary>
        internal bool ShouldDie(Being being) => being.Health <= 0 || IsOld(being);

        internal void KillIfDue(Being being)
        {
            if (ShouldDie(being)) Kill(being, null, IsOld(being) ? "age" : "weakness");
        }

        /// <summary>Advances a dying creature by one tick.</summary>
        internal void Advance(Being being, double elapsed)
        {
            if (being.Phase != Phase.Dying || !being.IsInDeathFlow) return;
            bool first = !being.DeathStarted;
            being.DeathStarted = true;
            being.TimeDead += first ? 0 : elapsed;
            bool over = being.TimeDead >= being.DeathLength;
            if (first) life.Props.PlayIfDefined(being, "death");
            if (first && !(being.IsSuicide && being.Death.disableDeathSpawnOnSuicide)) life.DeathSpawns.Queue(being);
            if (over) Remove(being);
        }

        /// <summary>Removes the creatures that are leaving, in id order.</summary>
        internal void Sweep()
        {
            if (leaving.Count == 0) return;
            Being[] gone = leaving.OrderBy(being => being.Id).ToArray();
            leaving.Clear();
            foreach (Being being in gone)
            {
                being.Phase = Phase.Gone;
                life.Space.Leave(being);
                life.Reporter.Add(new LifeEvent(EventKind.Remove, being));
            }
            life.RemoveGone();
        }

        private bool IsOld(Being being) => being.Death.enable && being.Death.lifeSpan >= 0
            && life.Now - being.Born >= Numbers.Micros(being.Death.lifeSpan);
    }
}
