using System;
using System.Collections.Generic;
using Deadwood.Samples;
using static Deadwood.Tests.Check;

namespace Deadwood.Tests
{
    /// <summary>A game's mistakes are errors that say what is wrong.</summary>
    internal static class WrongCalls
    {
        public static void AValueOfTheWrongTypeIsRefused()
        {
            Agent agent = Strict().Add(0, "a", Guard());
            Throws<ArgumentException>("`speed` is number, which true is not.", () => agent["speed"] = true);
            Throws<ArgumentException>("`post` is point, which 3 is not.", () => agent["post"] = 3);
            Throws<ArgumentException>("Did you mean `speed`?", () => agent["sped"] = 1);
            Throws<InvalidCastException>("is not a point", () => Equal(0, agent["speed"].Point.x));
            Throws<InvalidCastException>("is not a number", () => Equal(0, agent["post"].Number));
            Equal(2, agent["speed"].Number);
        }

        public static void EveryIdIsKeptExactlyOrRefused()
        {
            Population all = Strict();
            Agent agent = all.Add(long.MaxValue, "a", Guard());
            long[] ids = { -1, 0, 1L << 31, (1L << 53) - 1, 1L << 53, (1L << 53) + 1, 1L << 62, long.MaxValue };
            foreach (long id in ids)
            {
                agent["friend"] = id;
                agent.Restore(agent.Snapshot().ToJson());
                Equal(id, agent["friend"].Entity);
            }
            foreach (double id in new[] { 1.5, -2, 1e16, double.NaN })
                Throws<ArgumentException>("An id is whole and not negative", () => agent["friend"] = id);
            Throws<ArgumentException>("must not be negative", () => all.Add(-1, "b", Guard()));
            Throws<ArgumentException>("already an agent", () => all.AddWithoutBrain(long.MaxValue, "b"));
        }

        public static void AMisspeltEventOrAWrongValueIsRefused()
        {
            Agent agent = Strict().Add(0, "a", Guard());
            Throws<ArgumentException>("no event named `pnig`. Did you mean `ping`?", () => agent.Send("pnig", 1));
            Throws<ArgumentException>("`ping` is number, which loud is not", () => agent.Send("ping", "loud"));
            Throws<ArgumentException>("carries no value", () => agent.Send("alarm", 1));
        }

        public static void AnEventToAnotherPopulationIsAFaultButOneToAFormerAgentIsNot()
        {
            var faults = new List<string>();
            var all = new Population(0) { OnFault = faults.Add };
            Agent sender = all.Add(0, "a", Export().LoadTree("sender", new Bindings<string>()));
            all.Remove(all.Add(1, "b", sender.Program));
            sender["friend"] = 1;
            Play(all, 1);
            Lines("", faults);
            Agent stranger = Strict().Add(2, "c", sender.Program);
            sender["friend"] = 2;
            Play(all, 1);
            Has("The event `ping` is sent to entity 2, which is not in this population", faults[0]);
            Throws<ArgumentException>("not of this population", () => all.Pause(stranger));
        }

        public static void WhatIsNoSnapshotIsNotRestored()
        {
            Agent agent = Strict().Add(0, "a", Guard());
            agent["speed"] = 5;
            foreach (string json in new[] { "", "[]", "{}", "{\"keys\":{}", "{\"keys\":{},\"events\":{}}", null })
                Throws<ArgumentException>("This is not a snapshot", () => agent.Restore(json));
            Equal(5, agent["speed"].Number);
        }

        public static void AMissingPartOfTheWorldIsNamed()
        {
            GameWorld world = new Arena().World();
            world.Navigation = null;
            Throws<ArgumentException>(
                "`moveTo`, which needs the GameWorld's `Navigation`",
                () => Export().LoadTree("guard", new Bindings<string>().World(world)));
            Throws<ArgumentException>("Bindings.World", () => Export().LoadTree("guard", new Bindings<string>()));
            var life = new Life(Export(), new Arena().World(), 0);
            Throws<InvalidOperationException>("has no `Bodies`", () => life.Births.Spawn("guard", new Point(0, 0)));
            Throws<ArgumentException>("has no entity 9", () => life.Births.Adopt(9, "guard"));
        }

        public static void ACreatureOfAnotherLifeAndABadTimeAreRefused()
        {
            var life = new Life(Export(), new OpenField(0.05), 0);
            Being own = life.Births.Spawn("hero", new Point(0, 0));
            Being other = new Life(Export(), new OpenField(0.05), 0).Births.Spawn("hero", new Point(0, 0));
            Throws<ArgumentException>("not of this Life", () => life.Combat.Hurt(own, other, 1, "test"));
            Throws<InvalidOperationException>(
                "damage it with Hurt", () => life.Combat.ReportDamage(own, null, 1, "test"));
            Throws<ArgumentException>("already a creature", () => life.Births.Adopt(own.Id, "hero"));
            Throws<ArgumentException>("0 or more seconds", () => life.Tick(double.NaN));
            Throws<ArgumentException>("1 or more ticks", () => life.Brains.ThinkEvery(own, 0));
            Equal(0, life.Ticks);
        }

        private static Program Guard() => Export().LoadTree("guard", new Bindings<string>().World(new Arena().World()));
    }
}
