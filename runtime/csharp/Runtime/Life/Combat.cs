using System;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// Damages, heals and ignites creatures. A creature's health is kept either here or by the game, never by both.
    /// </summary>
    public sealed class Combat : LifeSystem
    {
        /// <summary>The one whose damage the game is applying at this Life's request.</summary>
        private Being beingDamaged;

        internal Combat(Life life) : base(life, "combat") { }

        /// <summary>Damages a creature, and runs the reactions that follow. The attacker may be null.</summary>
        public void Hurt(Being victim, Being attacker, double damage, string cause) =>
            Strike(victim, attacker, () => Damage(victim, attacker, damage, cause));

        /// <summary>
        /// Says that the game has damaged a creature whose health it keeps, so that its reactions, and perhaps its
        /// death, follow. Call it after the health has fallen. A report from within GameHealth.Damage is ignored, so
        /// one handler may report all damage.
        /// </summary>
        public void ReportDamage(Being victim, Being attacker, double damage, string cause)
        {
            if (Life.Own(victim).GameHealth == null)
            {
                throw new InvalidOperationException(
                    $"This Life keeps the health of creature {victim.Id}, so damage it with Hurt.");
            }
            if (victim != beingDamaged && damage > 0)
                Strike(victim, attacker, () => React(victim, attacker, damage, cause));
        }

        /// <summary>Gives health, up to the maximum.</summary>
        public void Heal(Being being, double amount)
        {
            if (!Life.Own(being).IsAlive || !(amount > 0)) return;
            if (being.GameHealth == null) being.OwnHealth = Math.Min(being.MaxHealth, being.OwnHealth + amount);
            else if (being.Health < being.MaxHealth)
                being.GameHealth.Heal(being.Id, Math.Min(amount, being.MaxHealth - being.Health));
        }

        /// <summary>
        /// Sets a creature alight for at least this long. It loses the damage each second, and water puts it out. The
        /// fire counts as the attacker's attack each time that it does damage.
        /// </summary>
        public void Ignite(Being being, double seconds, double damage, Being attacker = null) =>
            Life.Fire.Ignite(Life.Own(being), Life.OwnOrNull(attacker), seconds, damage);

        /// <summary>
        /// Queues the hit of a strike or a projectile, which knocks the victim so many metres in a direction. The
        /// attacker is given by its id, since it may be gone, and the effect may be empty.
        /// </summary>
        internal void Hit(
            Being victim, long attacker, double damage, string cause, Point away, double knockBack, string effect) =>
            Life.Reactions.Post(victim, () =>
            {
                Point knock = Directions.Moved(new Point(0, 0), away, knockBack);
                if (victim.IsAlive && (knock.x != 0 || knock.y != 0)) Life.Surroundings.Push(victim.Id, knock.Flat);
                if (damage > 0 && victim.IsAlive) Damage(victim, Life.Find(attacker), damage, cause);
                if (Life.Content.Effects.TryGetValue(effect, out StatusEffect type))
                    Life.Effects.Apply(victim, type, attacker, type.Row.duration);
            });

        /// <summary>Who attacked a creature recently enough to be credited with its death; null if nobody.</summary>
        internal Being RecentAttacker(Being victim) =>
            Life.Now - victim.AttackedAt <= Numbers.Micros(victim.Compiled.Row.killCredit)
                ? Life.Find(victim.LastAttacker)
                : null;

        internal void NoteAttack(Being victim, long attacker)
        {
            if (attacker == Value.None || attacker == victim.Id) return;
            victim.LastAttacker = attacker;
            victim.AttackedAt = Life.Now;
        }

        internal override void Entered(Being being)
        {
            GameHealth health = Life.Game?.Health;
            being.GameHealth = health != null && health.Owns(being.Id) ? health : null;
        }

        internal override object Write() => Life.Beings.Select(being => new JsonObject
        {
            ["id"] = being.SavedId,
            ["health"] = being.Health,
            ["struckAt"] = being.StruckAt,
            ["hurtAt"] = being.HurtAt,
            ["lastAttacker"] = EntityIds.ToJson(being.LastAttacker),
            ["attackedAt"] = being.AttackedAt
        });

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            beings.ForAll(section, (saved, being) =>
            {
                being.OwnHealth = saved["health"].Number();
                being.StruckAt = saved["struckAt"].Int();
                being.HurtAt = saved["hurtAt"].Int();
                being.LastAttacker = saved["lastAttacker"].Entity();
                being.AttackedAt = saved["attackedAt"].Whole();
            });
            return null;
        }

        /// <summary>Queues a hit, which lands if the victim then lives, even if the attacker has fallen.</summary>
        private void Strike(Being victim, Being attacker, Action land)
        {
            Life.Own(victim);
            Life.OwnOrNull(attacker);
            Life.Reactions.Post(victim, () =>
            {
                if (attacker != null) attacker.StruckAt = Life.TickNumber;
                if (victim.IsAlive) land();
            });
        }

        private void Damage(Being victim, Being attacker, double damage, string cause)
        {
            double left = Life.Reactions.Trigger(victim, "struck", attacker?.Id ?? Value.None, cause, damage) ?? damage;
            double done = left > 0 && victim.IsAlive ? Apply(victim, attacker, left, cause) : 0;
            if (done > 0) React(victim, attacker, done, cause);
        }

        /// <summary>Takes health, and returns how much.</summary>
        private double Apply(Being victim, Being attacker, double damage, string cause)
        {
            if (victim.GameHealth == null)
            {
                double done = Math.Min(victim.OwnHealth, damage);
                victim.OwnHealth -= done;
                return done;
            }
            double before = victim.Health;
            beingDamaged = victim;
            try { victim.GameHealth.Damage(victim.Id, attacker?.Id ?? Value.None, damage, cause); }
            finally { beingDamaged = null; }
            return before - victim.Health;
        }

        private void React(Being victim, Being attacker, double damage, string cause)
        {
            long other = attacker?.Id ?? Value.None;
            victim.HurtAt = Life.TickNumber;
            NoteAttack(victim, other);
            LifeEvent happened = attacker == null
                ? new LifeEvent(EventKind.Hurt, victim, cause, damage)
                : new LifeEvent(EventKind.Hit, attacker, cause, damage) { Other = victim.Id };
            if (Life.Hook != null) happened.Health = victim.Health;
            Life.Reporter.Add(happened);
            victim.Post("hurt", other);
            if (attacker != null)
            {
                foreach (LifeSystem system in Life.Systems) system.Damaged(victim, attacker);
            }
            Life.Reactions.Trigger(victim, "hurt", other, cause, damage);
            if (attacker != null) Life.Reactions.Trigger(attacker, "hit", victim.Id, cause, damage);
            if (victim.Health > 0) Life.Props.PlayIfDefined(victim, "hurt");
            else Life.Deaths.Die(victim, attacker, cause, false);
        }
    }
}
