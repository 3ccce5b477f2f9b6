using System;

namespace Deadwood
{
    /// <summary>Why another creature is not seen, if it is not.</summary>
    internal enum SightResult { Seen, TooFar, OutsideCone, TooDark, BehindWall }

    /// <summary>What one creature can see at one moment.</summary>
    internal struct Sight
    {
        public readonly Point Eye;

        /// <summary>In degrees, from edge to edge.</summary>
        public readonly double Angle;

        /// <summary>How far it sees one that it has not noticed, in full light.</summary>
        public readonly double Range;

        private const double FullLight = 15;

        private readonly Being viewer;
        private readonly Point facing;
        private readonly double loseRange, darkRange, nearRange, leastCosine;

        /// <summary>The run is the viewer's frame.</summary>
        public Sight(Being viewer, Run run)
        {
            this.viewer = viewer;
            Eye = viewer.Position;
            facing = viewer.Facing;
            CompiledSenses senses = viewer.Compiled.Senses;
            Range = senses.SightRange.Number(run);
            loseRange = Math.Max(Range, senses.LoseRange.Number(run));
            darkRange = senses.DarkRange.Number(run);
            nearRange = Math.Min(Range, senses.NearRange.Number(run));
            Angle = senses.SightAngle.Number(run);
            leastCosine = Directions.LeastCosine(Angle);
        }

        /// <summary>The cheap tests come first.</summary>
        public SightResult Of(Being other, bool isNoticed)
        {
            Point at = other.Position;
            double distance = Eye.DistanceTo(at), farthest = isNoticed ? loseRange : Range;
            if (Range == 0 || !(distance <= farthest)) return SightResult.TooFar;
            if (distance > nearRange)
            {
                Point offset = at.Flat - Eye.Flat;
                if (offset.x * facing.x + offset.y * facing.y < leastCosine * offset.Length)
                    return SightResult.OutsideCone;
                if (distance > RangeInLight(at, farthest)) return SightResult.TooDark;
            }
            return viewer.Life.Surroundings.CanSee(viewer.Id, other.Id) ? SightResult.Seen : SightResult.BehindWall;
        }

        /// <summary>What the light at a place leaves of a range.</summary>
        public double RangeInLight(Point at, double farthest)
        {
            if (darkRange == Range) return farthest;
            double light = Math.Max(0, Math.Min(1, viewer.Life.Terrain.Light(viewer.Id, at) / FullLight));
            return (darkRange + (Range - darkRange) * light) * (farthest / Range);
        }
    }
}
