using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// The simplest space: a plain at noon, where creatures walk in straight lines and through each other, and a search
    /// looks at them all. A game with up to a few hundred creatures can start from it, and override what its own world
    /// does differently.
    /// </summary>
    public class OpenField : ISpace
    {
        private readonly double tickSeconds;
        private readonly List<Being> beings = new List<Being>();
        private readonly Dictionary<int, Point> goals = new Dictionary<int, Point>();
        private readonly Dictionary<int, Point> lookTargets = new Dictionary<int, Point>();
        private readonly Dictionary<int, double> speeds = new Dictionary<int, double>();

        /// <summary>Takes the time between two ticks.</summary>
        public OpenField(double tickSeconds) => this.tickSeconds = tickSeconds;

        public virtual string Difficulty => "normal";

        public virtual string DayOfYear => "06-21";

        public virtual double Hour => 12;

        public virtual double Daylight => 1;

        public virtual Area Bounds => new Area(0, 0, 64, 64);

        public virtual double Light(Point at) => 15 * Daylight;

        public virtual bool HasRoof(Point at) => false;

        public virtual bool HasDoor(Point at) => false;

        public virtual double WaterDepth(Point at) => 0;

        public virtual IReadOnlyList<Point> Places(string tag) => Array.Empty<Point>();

        public virtual bool CanStand(Point at, double width) => true;

        public virtual bool CanSee(Being being, Being other) => true;

        public virtual Point Obstacle(Being being) => Point.Nowhere;

        public virtual void SetAnimation(Being being, string flag, bool isOn) { }

        public virtual void BreakDoor(Point at) { }

        public virtual void Enter(Being being) => beings.Add(being);

        public virtual void Leave(Being being) => beings.Remove(being);

        public virtual bool CanReach(Being being, Point at, Route route) =>
            CanStand(at, being[Measure.Width]) && !((route & Route.AvoidWater) != 0 && WaterDepth(at) > 0);

        public virtual IReadOnlyList<Being> Within(Point at, double range, string tag) => beings.FindAll(
            being => being.IsIndexed && being.Position.DistanceTo(at) <= range
                && (tag.Length == 0 || being.HasTag(tag)));

        public virtual Being Nearest(Point at, double range, string tag, Func<Being, bool> accepts)
        {
            Being best = null;
            foreach (Being being in Within(at, range, tag))
            {
                if ((best == null || being.Position.DistanceTo(at) < best.Position.DistanceTo(at)) && accepts(being))
                    best = being;
            }
            return best;
        }

        public virtual void MoveToward(Being being, Point goal, double speed, Route route)
        {
            goals[being.Id] = goal;
            speeds[being.Id] = speed;
        }

        public virtual void Face(Being being, Point at) => lookTargets[being.Id] = at;

        public virtual void Push(Being being, Point offset)
        {
            if (being[Measure.Anchored] == 0) Shift(being, offset);
        }

        public virtual void Move()
        {
            foreach (Being being in beings)
            {
                if (!being.IsAlive) continue;
                int driver = goals.ContainsKey(being.Rider) ? being.Rider : being.Id;
                if (being.Mount == Value.None && goals.TryGetValue(driver, out Point goal))
                    Walk(being, goal - being.Position, speeds[driver]);
                if (lookTargets.TryGetValue(being.Id, out Point lookTarget)) being.Turn(lookTarget - being.Position);
            }
            goals.Clear();
            speeds.Clear();
            lookTargets.Clear();
        }

        /// <summary>Moves a creature by an offset, unless it could not stand there.</summary>
        protected virtual void Shift(Being being, Point offset)
        {
            if (CanStand(being.Position + offset, being[Measure.Width])) being.Position += offset;
        }

        private void Walk(Being being, Point offset, double speed)
        {
            if (offset.Length == 0 || !Numbers.IsFinite(offset.Length)) return;
            being.Turn(offset);
            Shift(being, offset * Math.Min(1, speed * tickSeconds / offset.Length));
        }
    }
}
