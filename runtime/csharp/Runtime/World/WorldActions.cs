using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// The actions that change an entity and need no Life. Each reads all of its arguments when its node runs, and
    /// takes effect as Entities.Order says. It fails if whom it is done to is not there.
    /// </summary>
    internal sealed class WorldActions
    {
        private readonly Entities entities;
        private readonly Surroundings surroundings;

        public WorldActions(Entities entities, Surroundings surroundings)
        {
            this.entities = entities;
            this.surroundings = surroundings;
        }

        /// <summary>Gives the change to make, or null for failure.</summary>
        private delegate Action Plan(Run run);

        /// <summary>Says why a plan has just failed, given that whom it is done to is there.</summary>
        private delegate Message Refusal(Site site, Run run, long who);

        public void AddTo(Dictionary<string, Func<Site, NodeCode>> all)
        {
            all["attack"] = site => Ordering(site, Attack(site), WhyNoAttack);
            all["damage"] = site => Ordering(site, Damage(site), (same, run, who) => Reasons.Dead(who));
            all["heal"] = site => Ordering(site, Heal(site), (same, run, who) => new Message("Failed"));
            all["push"] = site => Ordering(site, Push(site), WhyNoPush);
            all["breakDoor"] = site => Ordering(site, BreakDoor(site), WhyNoDoor);
        }

        private static Message WhyNoPush(Site site, Run run, long who) => site["from"](run).Point.IsSomewhere
            ? new Message("There is no direction to push in: {0} stands exactly at that place", Reasons.Who(who))
            : new Message("There is no direction to push in: the place is nowhere");

        private static Message WhyNoDoor(Site site, Run run, long who)
        {
            Point place = site["at"](run).Point;
            return place.IsSomewhere
                ? new Message("There is no closed door at {0}", Reasons.Place(place))
                : new Message("It has no door to break: the place is nowhere");
        }

        private Message WhyNoAttack(Site site, Run run, long self)
        {
            long victim = site["target"](run).Entity;
            if (!entities.Exists(victim)) return Reasons.Missing(victim);
            if (!entities.IsAlive(victim)) return Reasons.Dead(victim);
            double distance = entities.Distance(self, victim), needed = site["reach"](run).Number;
            if (distance <= needed) return new Message("{0} is behind a wall", Reasons.Who(victim));
            return new Message(
                "Out of reach: {0} m, needs {1}",
                Reasons.MetresPast(distance, needed), Reasons.Limit(distance, needed));
        }

        private NodeCode Ordering(Site site, Plan plan, Refusal refusal) => NodeCode.Instant(run =>
        {
            Action change = plan(run);
            if (change != null) entities.Order(run, site.Compiled, change);
            else if (run.IsWatched)
            {
                long who = site["who"]?.Invoke(run).Entity ?? run.Agent.Id;
                run.Note(site.Compiled, entities.Exists(who) ? refusal(site, run, who) : Reasons.Missing(who));
            }
            return change != null;
        });

        private Plan Attack(Site site)
        {
            entities.RequireHealth();
            TypedCode target = site.Typed("target"), damage = site.Typed("damage"), reach = site.Typed("reach");
            return run =>
            {
                long self = run.Agent.Id, victim = target.Entity(run);
                double amount = damage.Number(run), farthest = reach.Number(run);
                if (!entities.Exists(self) || !entities.IsAlive(victim)) return null;
                if (entities.Distance(self, victim) > farthest || !surroundings.CanSee(self, victim)) return null;
                surroundings.Face(run, site.Compiled, entities.Position(victim));
                return entities.Damaging(victim, self, amount, "attack");
            };
        }

        private Plan Damage(Site site)
        {
            entities.RequireHealth();
            Code who = site["who"], amount = site["amount"], cause = site["cause"], by = site["by"];
            return run =>
            {
                long victim = who(run).Entity, attacker = by(run).Entity;
                double damage = amount(run).Number;
                string why = cause(run).Text;
                if (!entities.IsAlive(victim)) return null;
                return entities.Damaging(victim, attacker == victim ? Value.None : attacker, damage, why);
            };
        }

        private Plan Heal(Site site)
        {
            entities.RequireHealth();
            Code who = site["who"], amount = site["amount"];
            return run =>
            {
                long id = who(run).Entity;
                double health = amount(run).Number;
                return entities.Exists(id) ? entities.Healing(id, health) : null;
            };
        }

        private Plan Push(Site site)
        {
            Code who = site["who"], from = site["from"], distance = site["distance"];
            return run =>
            {
                long id = who(run).Entity;
                Point away = entities.Position(id).Flat - from(run).Point.Flat;
                Point offset = away * (distance(run).Number / away.Length);
                if (away.Length == 0 || !Numbers.IsFinite(away.Length)) return null;
                return () =>
                {
                    if (entities.Exists(id)) surroundings.Push(id, offset);
                };
            };
        }

        private Plan BreakDoor(Site site)
        {
            Code at = site["at"];
            return run =>
            {
                long self = run.Agent.Id;
                Point place = at(run).Point;
                if (!entities.Exists(self) || !place.IsSomewhere || !surroundings.Terrain.HasDoor(self, place))
                    return null;
                return () => surroundings.Terrain.BreakDoor(self, place);
            };
        }
    }
}
