using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// The simplest space: a plain at noon, where creatures walk in straight lines and through each other, and a search
    /// looks at them all. A game with up to a few hundred creatures can start from it, and override what its own world
    /// does differently.
    /// </summary>
    public class OpenField : IWalledSpace
    {
        private readonly double tickSeconds;
        private readonly List<Being> beings = new List<Being>();
        private readonly Dictionary<long, Point> goals = new Dictionary<long, Point>();
        private readonly Dictionary<long, Point> lookTargets = new Dictionary<long, Point>();
        private readonly Dictionary<long, double> speeds = new Dictionary<long, double>();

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

        public virtual double Raycast(Point from, Point to) => 1;

        public virtual double PathLength(Being being, Point to) => Apart(being, to);

        public virtual Point Obstacle(Being being) => Point.Nowhere;

        public virtual void SetAnimation(Being being, string flag, bool isOn) { }

        public virtual void BreakDoor(Point at) { }

        public virtual void Enter(Being being)
        {
            // The list is in id order, and an adopted creature may have any id.
            int index = beings.Count;
            while (index > 0 && beings[index - 1].Id > being.Id) index--;
            beings.Insert(index, being);
        }

        public virtual void Leave(Being being) => beings.Remove(being);

        public virtual bool CanReach(Being being, Point at, Route route) =>
            CanStand(at, being[Measure.Width]) && !((route & Route.AvoidWater) != 0 && WaterDepth(at) > 0);

        public virtual IReadOnlyList<Being> Within(Point at, double range, string tag) => beings.FindAll(
            being => being.IsIndexed && Apart(being, at) <= range
                && (tag.Length == 0 || being.HasTag(tag)));

        public virtual Being Nearest(Point at, double range, string tag, Func<Being, bool> accepts)
        {
            Being best = null;
            foreach (Being being in Within(at, range, tag))
            {
                if ((best == null || Apart(being, at) < Apart(best, at)) && accepts(being))
                    best = being;
            }
            return best;
        }

        public virtual void MoveToward(Being being, Point goal, double speed, Route route)
        {
            // Trees may tick on several threads.
            lock (goals)
            {
                goals[being.Id] = goal;
                speeds[being.Id] = speed;
            }
        }

        public virtual void Face(Being being, Point at)
        {
            lock (lookTargets) lookTargets[being.Id] = at;
        }

        public virtual void Push(Being being, Point offset)
        {
            if (being[Measure.Anchored] == 0) Shift(being, offset);
        }

        public virtual void Move()
        {
            foreach (Being being in beings)
            {
                if (!being.IsAlive) continue;
                long driver = goals.ContainsKey(being.Rider) ? being.Rider : being.Id;
                if (being.Mount == Value.None && goals.TryGetValue(driver, out Point goal))
                    Walk(being, goal.Flat - being.Position.Flat, speeds[driver]);
                if (lookTargets.TryGetValue(being.Id, out Point lookTarget)) being.Turn(lookTarget - being.Position);
            }
            goals.Clear();
            speeds.Clear();
            lookTargets.Clear();
        }

        /// <summary>Moves a creature by an offset, unless it could not stand there.</summary>
        protected virtual void Shift(Being being, Point offset)
        {
            if (CanStand((being.Position + offset).Flat, being[Measure.Width])) being.Position += offset;
        }

        private static double Apart(Being being, Point at) => being.Position.Flat.DistanceTo(at.Flat);

        private void Walk(Being being, Point offset, double speed)
        {
            if (offset.Length == 0 || !Numbers.IsFinite(offset.Length)) return;
            being.Turn(offset);
            Shift(being, offset * Math.Min(1, speed * tickSeconds / offset.Length));
        }
    }
}
