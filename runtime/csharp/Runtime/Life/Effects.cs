using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// Status effects: who has which, what they do at each interval, and when they end. An effect is given by the name
    /// of its file.
    /// </summary>
    public sealed class Effects : LifeSystem
    {
        /// <summary>The most intervals of one effect in a tick. If time jumps further, the rest are skipped.</summary>
        private const int MostIntervals = 100;

        /// <summary>The creatures that may have any.</summary>
        private readonly IdTable<Being> affected = new IdTable<Being>();

        internal Effects(Life life) : base(life, "effects") { }

        /// <summary>
        /// Gives a creature an effect for its usual duration, unless it is immune. A kill by the effect is credited to
        /// the source, which may be null.
        /// </summary>
        public void Apply(Being being, string effect, Being source = null)
        {
            StatusEffect type = TypeOf(effect);
            Apply(Life.Own(being), type, Life.OwnOrNull(source)?.Id ?? Value.None, type.Row.duration);
        }

        /// <summary>Ends an effect, if the creature has it.</summary>
        public void Remove(Being being, string effect)
        {
            Life.Own(being);
            TypeOf(effect);
            Life.Reactions.Post(being, () => End(being, effect));
        }

        /// <summary>Those that a creature has, oldest first.</summary>
        public IReadOnlyList<ActiveEffect> On(Being being) => Life.Own(being).Effects;

        /// <summary>Whether an effect has suspended a creature's brain.</summary>
        public bool IsStunned(Being being)
        {
            foreach (ActiveEffect effect in Life.Own(being).Effects)
            {
                if (TypeOf(effect.Effect).Row.stuns) return true;
            }
            return false;
        }

        /// <summary>
        /// What a creature's effects multiply its speed by; 0 if it is stunned. Trees use this by themselves. Use it
        /// for a creature that the game steers.
        /// </summary>
        public double SpeedFactor(Being being)
        {
            double factor = 1;
            foreach (ActiveEffect effect in Life.Own(being).Effects)
            {
                EffectRow row = TypeOf(effect.Effect).Row;
                for (int stack = 0; stack < effect.Stacks; stack++) factor *= row.stuns ? 0 : row.speedFactor;
            }
            return factor;
        }

        internal StatusEffect TypeOf(string effect) => Bundle.Named(Life.Content.Effects, effect, "effect");

        /// <summary>Gives an effect for so many seconds or, if that is negative, until it is removed.</summary>
        internal void Apply(Being being, StatusEffect type, long source, double seconds) =>
            Life.Reactions.Post(being, () =>
            {
                ActiveEffect old = Find(being, type.Row.name);
                if (!type.CanAffect(being) || (old != null && type.Row.stacking == "ignore")) return;
                ActiveEffect effect = Dosed(old, type, source, seconds);
                Replace(being, old, effect);
                if (type.Row.stuns) being.Agent.Walk?.Stop();
                Life.Condition.Update(being);
                Report(EventKind.Apply, being, effect);
                if (old == null) React(being, effect, "onStart");
            });

        /// <summary>In id order.</summary>
        internal Scratch<Being> Stunned() => affected.FindAll(being => being.Life.Effects.IsStunned(being));

        /// <summary>The modifiers of a creature's effects, once for each stack.</summary>
        internal IEnumerable<Modifier> ModifiersOf(Being being) => being.Effects
            .SelectMany(effect => Enumerable.Repeat(TypeOf(effect.Effect), effect.Stacks))
            .SelectMany(type => type.Modifiers);

        internal override void AddTo(LifeVocabulary vocabulary)
        {
            vocabulary.Verb("applyEffect", Applying, WhyNotApplied);
            vocabulary.Verb("removeEffect", it =>
            {
                string effect = TypeOf(it["effect"].Text).Row.name;
                return () => Remove(it.Who, effect);
            });
            vocabulary.Property("stunned", it => IsStunned(it));
            vocabulary.Function("hasEffect", (it, use, run) => Find(it, use[1].Text(run)) != null);
            vocabulary.Function("effectStacks", (it, use, run) => Find(it, use[1].Text(run))?.Stacks ?? 0);
        }

        internal override void Run(TickPhase phase)
        {
            if (phase != TickPhase.Effects || affected.Count == 0) return;
            using (Scratch<Being> all = affected.FindAll(being => true))
            {
                foreach (Being being in all)
                {
                    if (being.Effects.Length == 0) affected.Remove(being.Id);
                    foreach (ActiveEffect effect in being.Effects) Advance(being, effect.Effect);
                }
            }
        }

        internal override void Reloaded()
        {
            foreach (Being being in affected) Entered(being);
        }

        /// <summary>An edit may have taken an effect's file away.</summary>
        internal override void Entered(Being being)
        {
            if (being.Effects.Length == 0) return;
            being.Effects = Array.FindAll(being.Effects, effect => Life.Content.Effects.ContainsKey(effect.Effect));
            affected.Put(being.Id, being);
        }

        internal override void Died(Being being)
        {
            foreach (ActiveEffect effect in being.Effects) Life.Reactions.Batch(() => End(being, effect.Effect));
        }

        internal override void Removed(Being being, bool wasAlive) => being.Effects = Array.Empty<ActiveEffect>();

        internal override object Write() => UnlessEmpty(affected
            .Where(being => being.Effects.Length > 0)
            .Select(being => new JsonObject
            {
                ["id"] = being.SavedId,
                ["effects"] = being.Effects.Select(effect => effect.ToJson())
            }));

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            if (section.IsPresent)
                beings.ForSome(section, (saved, being) => being.Effects = saved["effects"].List(ActiveEffect.Read));
            return affected.Clear;
        }

        private static ActiveEffect Find(Being being, string name)
        {
            foreach (ActiveEffect effect in being.Effects)
            {
                if (effect.Effect == name) return effect;
            }
            return null;
        }

        private ActiveEffect Dosed(ActiveEffect old, StatusEffect type, long source, double seconds)
        {
            EffectRow row = type.Row;
            double until = seconds < 0 ? double.PositiveInfinity : Life.Now + Numbers.Micros(seconds);
            if (old == null) return new ActiveEffect(row.name, 1, until, Life.Now + type.Interval, source);
            if (row.stacking == "extend" && !double.IsInfinity(until) && !double.IsInfinity(old.Until))
                until = Math.Min(old.Until + Numbers.Micros(seconds), EntityIds.FirstLarge);
            int stacks = row.stacking == "stack" ? Math.Min(row.maxStacks, old.Stacks + 1) : 1;
            return new ActiveEffect(row.name, stacks, Math.Max(until, old.Until), old.Next, source);
        }

        /// <summary>It looks the effect up at each step, since a reaction may have changed or ended it.</summary>
        private void Advance(Being being, string name)
        {
            ActiveEffect effect = Find(being, name);
            for (int done = 1; effect != null && effect.Next <= Math.Min(Life.Now, effect.Until); done++)
            {
                double next = (done < MostIntervals ? effect.Next : Life.Now) + TypeOf(name).Interval;
                Replace(being, effect, new ActiveEffect(name, effect.Stacks, effect.Until, next, effect.Source));
                Pulse(being, effect);
                effect = Find(being, name);
            }
            if (effect != null && Life.Now >= effect.Until) Life.Reactions.Batch(() => End(being, name));
        }

        private void Pulse(Being being, ActiveEffect effect) => Life.Reactions.Batch(() =>
        {
            EffectRow row = TypeOf(effect.Effect).Row;
            Life.Combat.Heal(being, row.heal * effect.Stacks);
            if (row.damage > 0)
            {
                Life.Combat.NoteAttack(being, effect.Source);
                Life.Combat.Hurt(being, null, row.damage * effect.Stacks, row.name);
            }
            React(being, effect, "onInterval");
        });

        private void End(Being being, string name)
        {
            ActiveEffect effect = Find(being, name);
            if (effect == null) return;
            Replace(being, effect, null);
            Life.Condition.Update(being);
            Report(EventKind.Expire, being, effect);
            React(being, effect, "onEnd");
        }

        /// <summary>Either of the two may be null.</summary>
        private void Replace(Being being, ActiveEffect old, ActiveEffect effect)
        {
            var all = new List<ActiveEffect>(being.Effects);
            if (effect == null) all.Remove(old);
            else if (old == null) all.Add(effect);
            else all[all.IndexOf(old)] = effect;
            being.Effects = all.ToArray();
            if (affected.Find(being.Id) != being) affected.Put(being.Id, being);
        }

        private void React(Being being, ActiveEffect effect, string tree) => Life.Reactions.RunShared(
            being.Id, TypeOf(effect.Effect).Program, tree, effect.Source, "stacks", effect.Stacks);

        private Action Applying(DeferredAction it)
        {
            StatusEffect type = TypeOf(it["effect"].Text);
            double seconds = it.Or("seconds", type.Row.duration).Number;
            return LifeVocabulary.If(type.CanAffect(it.Who), () => Apply(it.Who, type, it["by"].Entity, seconds));
        }

        private Message WhyNotApplied(DeferredAction it)
        {
            string tag = Array.Find(TypeOf(it["effect"].Text).Row.immuneTags, it.Who.HasTag);
            if (tag == null) return Reasons.Dead(it.Who.Id);
            return new Message("{0} is immune, since it has the tag `{1}`", Reasons.Who(it.Who.Id), tag);
        }

        private void Report(EventKind kind, Being being, ActiveEffect effect) =>
            Life.Reporter.Add(new LifeEvent(kind, being, effect.Effect, effect.Stacks) { StatusEffect = effect });
    }
}
