using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// The surroundings that an ISpace describes. It need know only the ground, so heights are tested here.
    /// </summary>
    internal sealed class SpaceSurroundings : Surroundings
    {
        private readonly Life life;
        private readonly ISpace space;

        /// <summary>The same space; null if it cannot measure past walls.</summary>
        private readonly IWalledSpace walls;

        public SpaceSurroundings(Life life, ISpace space) : base(life.Entities, new SpaceTerrain(space))
        {
            this.life = life;
            this.space = space;
            walls = space as IWalledSpace;
        }

        public override bool IsFlat => true;

        public override long Nearest(
            long asker, Point centre, double range, string tag, Func<Run, long, bool> accepts, Run run)
        {
            if (centre.z != 0 || life.AnyHeight) return base.Nearest(asker, centre, range, tag, accepts, run);
            BeingFilter filter = BeingFilter.Take(accepts, run);
            try { return space.Nearest(centre, range, tag, filter.Accepts)?.Id ?? Value.None; }
            finally { filter.Release(); }
        }

        public override void Within(long asker, Point centre, double range, string tag, List<long> found)
        {
            bool isLevel = centre.z == 0 && !life.AnyHeight;
            using (Scratch<Being> near = Scratch<Being>.Take())
            {
                OpenField.Collect(space, centre, range, tag, near);
                foreach (Being being in near)
                {
                    if (isLevel || being.Position.DistanceTo(centre) <= range) found.Add(being.Id);
                }
            }
        }

        public override bool CanSee(long asker, long other) => space.CanSee(life.Find(asker), life.Find(other));

        public override bool CanReach(long walker, Point to, Route route) =>
            space.CanReach(life.Find(walker), to.Flat, route);

        public override double PathLength(long walker, Point to) =>
            walls?.PathLength(life.Find(walker), to.Flat) ?? Entities.Position(walker).Flat.DistanceTo(to.Flat);

        public override Point Obstacle(long walker) => space.Obstacle(life.Find(walker));

        public override WalkProgress Advance(Run run, CompiledNode node, WalkRequest wanted)
        {
            var being = (Being)run.Current.Owner;
            space.MoveToward(being, LevelWith(being, wanted.To), wanted.Speed, wanted.Route);
            return WalkProgress.Moving;
        }

        public override void Face(Run run, CompiledNode node, Point at)
        {
            var being = (Being)run.Current.Owner;
            space.Face(being, LevelWith(being, at));
        }

        public override void Push(long id, Point offset) => space.Push(life.Find(id), offset);

        protected override double CastRay(long asker, Point from, Point to) => walls?.Raycast(from.Flat, to.Flat) ?? 1;

        private static Point LevelWith(Being being, Point at) => new Point(at.x, at.y, being.OwnPosition.z);

        /// <summary>Tests creatures by their ids. Its thread uses it again, where a lambda would allocate.</summary>
        private sealed class BeingFilter
        {
            public readonly Func<Being, bool> Accepts;

            [ThreadStatic] private static BeingFilter spare;

            /// <summary>A test may itself search, so a thread may need several.</summary>
            private BeingFilter nextSpare;
            private Func<Run, long, bool> test;
            private Run run;

            private BeingFilter() => Accepts = being => test(run, being.Id);

            public static BeingFilter Take(Func<Run, long, bool> test, Run run)
            {
                BeingFilter filter = spare ?? new BeingFilter();
                spare = filter.nextSpare;
                filter.test = test;
                filter.run = run;
                return filter;
            }

            public void Release()
            {
                test = null;
                run = null;
                nextSpare = spare;
                spare = this;
            }
        }

        private sealed class SpaceTerrain : GameTerrain
        {
            private readonly ISpace space;

            public SpaceTerrain(ISpace space) => this.space = space;

            public override string Difficulty => space.Difficulty;

            public override string DayOfYear => space.DayOfYear;

            public override double Hour => space.Hour;

            public override double Daylight => space.Daylight;

            public override Area Bounds => space.Bounds;

            public override double Light(long asker, Point at) => space.Light(at.Flat);

            public override bool HasRoof(long asker, Point at) => space.HasRoof(at.Flat);

            public override double WaterDepth(long asker, Point at) => space.WaterDepth(at.Flat);

            public override bool HasDoor(long asker, Point at) => space.HasDoor(at.Flat);

            public override void BreakDoor(long breaker, Point at) => space.BreakDoor(at.Flat);

            public override IReadOnlyList<Point> Places(long asker, string tag) => space.Places(tag);

            public override bool CanStand(long asker, Point at, double width) => space.CanStand(at.Flat, width);
        }
    }
}
