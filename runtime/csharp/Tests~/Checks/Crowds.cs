using System;
using System.Collections.Generic;
using System.Linq;
using static Deadwood.Tests.Check;

namespace Deadwood.Tests
{
    /// <summary>What a tick of many creatures allocates and skips, and how an OpenField searches among them.</summary>
    internal static class Crowds
    {
        public static void CreaturesThatSearchAndWalkAllocateNothing()
        {
            var life = new Life(Export(), new OpenField(0.05), 0);
            life.Births.Spawn("hero", new Point(-20, 0));
            for (int i = 0; i < 100; i++) life.Births.Spawn("guard", new Point(i, 0)).Agent["post"] = new Point(i, 99);

            Equal(0, BytesOfSteadyTicks(life));
            Near(20, life.Beings[100].Position.y, 1e-9);
        }

        public static void ASquadThatListensAllocatesNothing()
        {
            var life = new Life(Export("ambush"), new OpenField(0.05), 0);
            for (int i = 0; i < 100; i++) life.Births.Spawn("ogre", new Point(i, 0));

            Equal(0, BytesOfSteadyTicks(life));
            Equal(100, life.Squads.Members("gate").Count);
        }

        public static void AFieldsOwnWithinIsUsedByEverySearch()
        {
            Equal("chase", RunningWithAHeroNear(new OpenField(0.05)).Split(' ').Last());
            Equal("return", RunningWithAHeroNear(new Fog()).Split(' ').Last());
        }

        public static void StatsFollowAVariableThatChangesBack()
        {
            var life = new Life(Export("growth"), new OpenField(0.05), 0);
            Being pup = life.Births.Spawn("pup", new Point(0, 0));
            Play(life, life.Tick, 2);
            life.Condition.Set(pup, "size", 3.0);
            Equal(1.5, pup[Measure.Width]);
            Play(life, life.Tick, 1);
            Equal(0.5, pup[Measure.Width]);
        }

        public static void StatsFollowTheTime()
        {
            var life = new Life(Export("growth"), new OpenField(0.05), 0);
            Being weed = life.Births.Spawn("weed", new Point(0, 0));
            Play(life, life.Tick, 11);
            Equal(1.5, weed[Measure.Width]);
        }

        private static long BytesOfSteadyTicks(Life life)
        {
            Action<double> tick = life.Tick;
            Play(life, tick, 100);
            long before = GC.GetAllocatedBytesForCurrentThread();
            Play(life, tick, 100);
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        private static string RunningWithAHeroNear(OpenField field)
        {
            var life = new Life(Export(), field, 0);
            life.Births.Spawn("hero", new Point(5, 0));
            Being guard = life.Births.Spawn("guard", new Point(0, 0));
            guard.Agent["post"] = new Point(0, 99);
            life.Tick(0);
            return Running(guard.Agent);
        }

        private sealed class Fog : OpenField
        {
            public Fog() : base(0.05) { }

            public override IReadOnlyList<Being> Within(Point at, double range, string tag) => base.Within(at, 1, tag);
        }
    }
}
