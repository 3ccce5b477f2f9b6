using System;
using System.Linq;

namespace Deadwood
{
    /// <summary>Tells a watcher what a creature has sensed, or why it has not. See <see cref="Reasons"/>.</summary>
    internal static class SenseReasons
    {
        public static Message Describe(Contact contact, double now)
        {
            string percent = Numbers.Text(Math.Round(contact.Awareness * 100, MidpointRounding.AwayFromZero));
            ShownValue who = Reasons.Who(contact.Id);
            if (contact.IsVisible) return new Message("{0} is in view. Awareness: {1}%", who, percent);
            var how = new Message(HowSensed(contact.Sense), who, Reasons.Metres((now - contact.SensedAt) / 1e6));
            return new Message("{0}. Awareness: {1}%", how, percent);
        }

        /// <summary>Why a creature has no contact that is noticed or, if not that, suspected.</summary>
        public static Message WhyNobody(Being self, bool isNoticed, Run run)
        {
            if (!self.Compiled.Senses.Perceives)
                return new Message("It has no senses. Give its creature a sightRange or a hearingRange");
            var nobody = new Message(isNoticed ? "It has noticed nobody" : "It suspects nobody");
            if (self.Contacts.Length > 0)
                return Reasons.WithPoints(nobody, self.Contacts, contact => Describe(contact, self.Life.Now));
            Sight sight = SightOf(self, run);
            Being[] others = self.Life.Entities.LivingWithin(self, sight.Eye, sight.Range + Reasons.LookBeyond)
                .Where(other => other != self)
                .OrderBy(other => sight.Eye.DistanceTo(other.Position))
                .ToArray();
            Being[] enemies = Array.FindAll(others, other => self.Faction.IsEnemyOf(other.Faction));
            if (enemies.Length > 0 || others.Length == 0)
                return Reasons.WithPoints(nobody, enemies, other => WhyUnseen(sight, other));
            return new Message(
                "{0}. The nearest creature, {1}, has the faction `{2}`, which is not an enemy of `{3}`",
                nobody, Reasons.Who(others[0].Id), others[0].Faction.Name, self.Faction.Name);
        }

        private static string HowSensed(string sense)
        {
            switch (sense)
            {
                case "hearing": return "{0} was heard {1} s ago";
                case "damage": return "{0} attacked it {1} s ago";
                case "ally": return "A friend sensed {0} {1} s ago";
                default: return "{0} was seen {1} s ago";
            }
        }

        /// <summary>Random values in its senses are fixed at spawn.</summary>
        private static Sight SightOf(Being self, Run run) =>
            run.AsOf(self.BirthTick, frame => Value.Of(new Sight(self, frame))).As<Sight>();

        private static Message WhyUnseen(Sight sight, Being other)
        {
            double distance = sight.Eye.DistanceTo(other.Position);
            return new Message(
                "{0} at {1} m: {2}",
                Reasons.Who(other.Id),
                distance > sight.Range ? Reasons.MetresPast(distance, sight.Range) : Reasons.Metres(distance),
                Obstacle(sight, other, distance));
        }

        private static Message Obstacle(Sight sight, Being other, double distance)
        {
            if (sight.Range == 0) return new Message("it has no sight, and has not heard it");
            switch (sight.Of(other, false))
            {
                case SightResult.TooFar: return new Message("it sees only {0} m", Reasons.Limit(distance, sight.Range));
                case SightResult.OutsideCone:
                    return new Message("outside its {0}\u00b0 view", Numbers.Text(sight.Angle));
                case SightResult.TooDark:
                    double range = sight.RangeInLight(other.Position, sight.Range);
                    return new Message("too dark there to see past {0} m", Reasons.Metres(range));
                case SightResult.BehindWall: return new Message("not visible, behind a wall");
                default: return new Message("in view at its next look");
            }
        }
    }
}
