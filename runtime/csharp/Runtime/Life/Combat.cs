using System;

namespace Deadwood
{
    /// <summary>The fire on a creature: when it ends, when it next does damage, and how much.</summary>
    internal sealed class Fire
    {
        public double Until, Next, Damage;

        /// <summary>The id of whoever lit it, or none.</summary>
        public int By = Value.None;
    }

    /// <summary>Damages, heals and ignites creatures.</summary>
    public sealed class Combat
    {
        private const double Second = 1e6;

        private readonly Life life;

        internal Combat(Life life) => this.life = life;

        /// <summary>Damages a creature, and runs the reactions that follow. The attacker may be null.</summary>
        public void Hurt(Being victim, Being attacker, double damage, string cause) => life.Reactions.Post(() =>
        {
            if (!victim.IsAlive) return;
            double left = life.Reactions.Trigger(victim, "struck", attacker?.Id ?? Value.None, cause, damage) ?? damage;
            if (left > 0 && victim.IsAlive) ApplyDamage(victim, attacker, Math.Min(victim.Health, left), cause);
        });

        public void Heal(Being being, double amount)
        {
            if (being.IsAlive && amount > 0)
                being.Health = Math.Min(being.Attribute("maxHealth"), being.Health + amount);
        }

        /// <summary>
        /// Sets a creature alight for at least this long. It loses the damage each second, and water puts it out. The
        /// fire counts as the attacker's attack each time that it does damage.
        /// </summary>
        public void Ignite(Being being, double seconds, double damage, Being attacker = null)
        {
            if (!being.IsAlive || !(seconds > 0)) return;
            int by = attacker == null || attacker == being ? Value.None : attacker.Id;
            double until = life.Now + Numbers.Micros(seconds);
            being.Fire = being.Fire ?? new Fire { Next = life.Now + Second };
            if (by != Value.None || until > being.Fire.Until) being.Fire.By = by;
            being.Fire.Until = Math.Max(being.Fire.Until, until);
            being.Fire.Damage = damage;
            NoteAttack(being, by);
        }

        /// <summary>Who attacked a creature recently enough to be credited with its death; null if nobody.</summary>
        internal Being RecentAttacker(Being victim) =>
            life.Now - victim.AttackedAt <= Numbers.Micros(victim.Compiled.Row.killCredit)
                ? life.Find(victim.LastAttacker)
                : null;

        internal void Burn(Being being)
        {
            Fire fire = being.Fire;
            if (fire == null) return;
            bool wet = !being.IsAloft && life.Space.WaterDepth(being.Position) > 0;
            if (wet || life.Now >= fire.Until) being.Fire = null;
            if (wet || life.Now < fire.Next || fire.Next > fire.Until) return;
            fire.Next += Second;
            NoteAttack(being, fire.By);
            Hurt(being, null, fire.Damage, "fire");
        }

        private void NoteAttack(Being victim, int attacker)
        {
            if (attacker == Value.None || attacker == victim.Id) return;
            victim.LastAttacker = attacker;
            victim.AttackedAt = life.Now;
        }

        private void ApplyDamage(Being victim, Being attacker, double damage, string cause)
        {
            int other = attacker?.Id ?? Value.None;
            victim.Health -= damage;
            victim.WasHurt = true;
            NoteAttack(victim, other);
            life.Reporter.Add(attacker == null
                ? new LifeEvent(EventKind.Hurt, victim, cause, damage)
                : new LifeEvent(EventKind.Hit, attacker, cause, damage) { Other = victim.Id });
            victim.Agent.Post("hurt", life.Content.HurtCarriesAttacker ? (Value)other : (Value?)null);
            life.Reactions.Trigger(victim, "hurt", other, cause, damage);
            if (attacker != null) life.Reactions.Trigger(attacker, "hit", victim.Id, cause, damage);
            if (victim.Health > 0) life.Props.PlayIfDefined(victim, "hurt");
            else life.Deaths.Die(victim, attacker, cause, false);
        }
    }
}
