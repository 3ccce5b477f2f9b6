using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>What creatures see, hear, feel and are told, and the events that follow.</summary>
    public sealed class Perception : LifeSystem
    {
        /// <summary>How long a noise stays among the props, for a game to show.</summary>
        private const double NoiseSeconds = 0.6;
        private const double StepMicros = 400000, StepAwareness = 0.25;

        /// <summary>Slower than this, in metres a second, a creature makes no footsteps.</summary>
        private const double Creeping = 0.2;

        /// <summary>Creatures take their turns in this many groups, spread over an interval.</summary>
        private const int Groups = 16;

        private readonly LookAround look;
        private readonly List<Turn> turns = new List<Turn>();
        private readonly Action finishTurns;

        internal Perception(Life life) : base(life, "senses")
        {
            look = new LookAround(life);
            finishTurns = FinishTurns;
        }

        /// <summary>Those that a creature has sensed and not yet forgotten, oldest first.</summary>
        public IReadOnlyList<Contact> ContactsOf(Being being) => Life.Own(being).Contacts;

        /// <summary>Whether the first creature's faction counts the other as an enemy.</summary>
        public bool IsEnemy(Being being, Being other) => Life.Own(being).Faction.IsEnemyOf(Life.Own(other).Faction);

        /// <summary>
        /// Makes a noise that is heard within so many metres. Enemies of the source who hear it grow aware of the
        /// source by so much, from 0 to 1. The source may be null.
        /// </summary>
        public void MakeNoise(Being source, Point at, double range, double awareness)
        {
            Life.OwnOrNull(source);
            Life.Reactions.Batch(() =>
            {
                if (!(range > 0) || !at.IsSomewhere) return;
                Life.Props.Add(LastSeen.Of(source), new Prop(PropKind.Noise, "", range, at), NoiseSeconds);
                using (Scratch<Being> near = Life.Entities.LivingWithin(source, at, range))
                {
                    foreach (Being listener in near)
                    {
                        bool isFriend = source != null && listener.Faction.IsFriendOf(source.Faction);
                        if (isFriend || !listener.Compiled.Senses.Perceives || !Hears(listener, at, range)) continue;
                        listener.Post("heard", at);
                        if (source != null && awareness > 0 && listener.Faction.IsEnemyOf(source.Faction))
                            Sense(listener, source, at, Life.Now, "hearing", awareness);
                    }
                }
            });
        }

        /// <summary>
        /// Tells the friends within range where another creature was last sensed or, if it never was, where it is.
        /// </summary>
        internal void Alert(Being teller, Being about, double range) => Life.Reactions.Batch(() =>
        {
            Contact known = Contacts.Find(teller.Contacts, about.Id);
            Point at = known?.At ?? about.Position;
            using (Scratch<Being> near = Life.Entities.LivingWithin(teller, teller.Position, range))
            {
                foreach (Being listener in near)
                {
                    CompiledSenses senses = listener.Compiled.Senses;
                    if (listener == teller || !senses.Perceives || !senses.Row.hearsAllies) continue;
                    if (listener.Faction.IsFriendOf(teller.Faction) && !listener.Faction.IsFriendOf(about.Faction))
                        Sense(listener, about, at, known?.SensedAt ?? Life.Now, "ally", 1);
                }
            }
        });

        internal override void AddTo(LifeVocabulary vocabulary) => new SenseVerbs(Life).AddTo(vocabulary);

        internal override void Run(TickPhase phase)
        {
            if (phase != TickPhase.Effects || !Life.Content.AnyHasSenses) return;
            turns.Clear();
            Being[] all = Life.Table.Items;
            for (int i = 0, count = Life.Table.Count; i < count; i++)
            {
                if (all[i].IsAlive) TakeTurn(all[i]);
            }

            // All have their new contacts before any tells another.
            foreach (Turn turn in turns) turn.Being.Contacts = turn.After;
            Life.Reactions.Batch(finishTurns);
        }

        internal override void Damaged(Being victim, Being attacker)
        {
            CompiledSenses senses = victim.Compiled.Senses;
            bool feels = senses.Perceives && senses.Row.feelsDamage && victim.Health > 0;
            if (feels && !victim.Faction.IsFriendOf(attacker.Faction))
                Sense(victim, attacker, attacker.Position, Life.Now, "damage", 1);
        }

        internal override void Reloaded()
        {
            foreach (Being being in Life.Beings) Entered(being);
        }

        /// <summary>An edit may have taken its senses away.</summary>
        internal override void Entered(Being being)
        {
            if (!being.Compiled.Senses.Perceives) being.Contacts = Array.Empty<Contact>();
        }

        internal override void Died(Being being) => being.Contacts = Array.Empty<Contact>();

        internal override object Write() => UnlessEmpty(Life.Beings
            .Where(being => being.Contacts.Length > 0)
            .Select(being => new JsonObject
            {
                ["id"] = being.SavedId,
                ["contacts"] = being.Contacts.Select(contact => contact.ToJson())
            }));

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            if (section.IsPresent)
                beings.ForSome(section, (saved, being) => being.Contacts = saved["contacts"].List(Contact.Read));
            return null;
        }

        private static bool IsWalking(Being being) =>
            being.Velocity.Flat.Length >= Creeping && being.Mount == Value.None;

        /// <summary>Adds its turn, if it looks or takes a step in this tick.</summary>
        private void TakeTurn(Being being)
        {
            CompiledSenses senses = being.Compiled.Senses;
            double sinceLook = senses.Perceives ? TimeIfDue(being, senses.Interval) : 0;
            bool steps = senses.HasFootsteps && TimeIfDue(being, StepMicros) > 0 && IsWalking(being);
            if (sinceLook == 0 && !steps) return;
            Life.TakeFault();
            Run run = Life.Condition.FrameOf(being);
            turns.Add(new Turn
            {
                Being = being,
                Before = being.Contacts,
                After = sinceLook > 0 ? look.NewContacts(being, run, sinceLook / 1e6) : being.Contacts,
                Footsteps = steps ? senses.Footsteps.Number(run) : 0,
                Fault = Life.TakeFault()
            });
        }

        private void FinishTurns()
        {
            foreach (Turn turn in turns)
            {
                Life.Reporter.Fault(turn.Being, turn.Fault);
                Announce(turn.Being, turn.Before, turn.After, true);
                if (turn.Footsteps > 0) MakeNoise(turn.Being, turn.Being.Position, turn.Footsteps, StepAwareness);
            }
        }

        /// <summary>
        /// The length of the creature's intervals that have ended in this tick. It follows from the time, so it holds
        /// at any tick rate.
        /// </summary>
        private double TimeIfDue(Being being, double interval)
        {
            if (interval == 0) return Life.TickLength;
            double shifted = Life.Now + Math.Floor(interval * (being.Id % Groups) / Groups);
            return (Math.Floor(shifted / interval) - Math.Floor((shifted - Life.TickLength) / interval)) * interval;
        }

        private bool Hears(Being listener, Point at, double range)
        {
            CompiledSenses senses = listener.Compiled.Senses;
            double reach = Math.Min(range, Evaluate(listener, senses.HearingRange));
            double distance = listener.Position.DistanceTo(at);
            if (!(reach > 0 && distance <= reach)) return false;
            return distance <= reach * senses.Row.throughWalls
                || Life.Surroundings.Raycast(listener.Id, listener.Position, at) == 1;
        }

        /// <summary>Evaluates a part of a creature's senses, and reports its fault.</summary>
        private double Evaluate(Being being, TypedCode part)
        {
            Life.TakeFault();
            double value = part.Number(Life.Condition.FrameOf(being));
            Life.Reporter.Fault(being, Life.TakeFault());
            return value;
        }

        /// <summary>Raises a creature's awareness of another. The place is kept unless it knows a later one.</summary>
        private void Sense(Being being, Being other, Point at, double time, string sense, double more)
        {
            if (!other.IsAlive) return;
            Contact[] before = being.Contacts;
            Contact old = Contacts.Find(before, other.Id);
            double awareness = Contacts.Filled(old?.Awareness ?? 0, more);
            bool isNoticed = awareness == 1 || (old != null && old.IsNoticed);
            var sensed = new Contact(other.Id, at, time, sense, awareness, isNoticed, false);
            using (Scratch<Contact> contacts = Scratch<Contact>.Take())
            {
                foreach (Contact known in before) contacts.Add(known);
                if (old == null) Contacts.Add(contacts, sensed, being.Compiled.Senses.Row.memory);
                else
                {
                    bool isNews = !old.IsVisible && time >= old.SensedAt;
                    contacts[contacts.IndexOf(old)] = isNews ? sensed : old.With(awareness, isNoticed, old.IsVisible);
                }
                being.Contacts = contacts.ToArray();
            }

            // What it was told it does not pass on, or one shout would cross the world.
            Announce(being, before, being.Contacts, sense != "ally");
        }

        private void Announce(Being being, Contact[] before, Contact[] after, bool tellsFriends)
        {
            foreach (Contact old in before)
            {
                if (!old.IsNoticed || Contacts.Find(after, old.Id) != null) continue;
                Life.Reporter.Add(new LifeEvent(EventKind.Lose, being, old.Sense) { Other = old.Id });
                being.Post("lost", old.Id);
            }
            foreach (Contact contact in after)
            {
                if (!contact.IsNoticed || Contacts.Find(before, contact.Id)?.IsNoticed == true) continue;
                Life.Reporter.Add(new LifeEvent(EventKind.Notice, being, contact.Sense) { Other = contact.Id });
                being.Post("noticed", contact.Id);
                double range = tellsFriends ? Evaluate(being, being.Compiled.Senses.AlertRange) : 0;
                if (range > 0 && Life.Find(contact.Id) is Being other) Alert(being, other, range);
            }
        }

        /// <summary>What one creature's turn has found.</summary>
        private struct Turn
        {
            public Being Being;
            public Contact[] Before, After;

            /// <summary>How far its step is heard; 0 if it takes none.</summary>
            public double Footsteps;
            public string Fault;
        }
    }
}
