using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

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
        private readonly IdTable<Occupant> occupants = new IdTable<Occupant>();

        /// <summary>Whether a subclass has its own Within, which all searches must then use.</summary>
        private readonly bool hasOwnSearch;

        /// <summary>Takes the time between two ticks.</summary>
        public OpenField(double tickSeconds)
        {
            this.tickSeconds = tickSeconds;
            Func<Point, double, string, IReadOnlyList<Being>> within = Within;
            hasOwnSearch = within.Method.DeclaringType != typeof(OpenField);
        }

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

        public virtual double PathLength(Being being, Point to) => Apart(being, to.x, to.y);

        public virtual Point Obstacle(Being being) => Point.Nowhere;

        public virtual void SetAnimation(Being being, string flag, bool isOn) { }

        public virtual void BreakDoor(Point at) { }

        public virtual void Enter(Being being) => occupants.Put(being.Id, new Occupant { Being = being });

        public virtual void Leave(Being being) => occupants.Remove(being.Id);

        public virtual bool CanReach(Being being, Point at, Route route) =>
            CanStand(at, being[Measure.Width]) && !((route & Route.AvoidWater) != 0 && WaterDepth(at) > 0);

        public virtual IReadOnlyList<Being> Within(Point at, double range, string tag)
        {
            var found = new List<Being>();
            Scan(at, range, tag, found);
            return found;
        }

        public virtual Being Nearest(Point at, double range, string tag, Func<Being, bool> accepts)
        {
            Being best = null;
            double least = 0, leastSquared = 0;
            using (Scratch<Being> near = Scratch<Being>.Take())
            {
                Collect(this, at, range, tag, near);
                for (int i = 0; i < near.Count; i++)
                {
                    Being being = near[i];
                    double squared = SquareApart(being, at.x, at.y);
                    if (best != null && squared >= leastSquared) continue;
                    double distance = Apart(being, at.x, at.y);
                    if ((best != null && !(distance < least)) || !accepts(being)) continue;
                    best = being;
                    least = distance;
                    leastSquared = squared;
                }
            }
            return best;
        }

        public virtual void MoveToward(Being being, Point goal, double speed, Route route)
        {
            Occupant occupant = occupants.Find(being.Id);
            if (occupant == null) return;
            occupant.HasGoal = true;
            occupant.Goal = goal;
            occupant.Speed = speed;
        }

        public virtual void Face(Being being, Point at)
        {
            Occupant occupant = occupants.Find(being.Id);
            if (occupant == null) return;
            occupant.HasLookTarget = true;
            occupant.LookTarget = at;
        }

        public virtual void Push(Being being, Point offset)
        {
            if (being[Measure.Anchored] == 0) Shift(being, offset);
        }

        public virtual void Move()
        {
            Occupant[] all = occupants.Items;
            int count = occupants.Count;
            for (int i = 0; i < count; i++) Move(all[i]);
            for (int i = 0; i < count; i++) all[i].HasGoal = all[i].HasLookTarget = false;
        }

        /// <summary>Adds what a space's Within gives to a list. An OpenField's own allocates nothing.</summary>
        internal static void Collect(ISpace space, Point at, double range, string tag, List<Being> found)
        {
            if (space is OpenField field && !field.hasOwnSearch)
            {
                field.Scan(at, range, tag, found);
                return;
            }
            IReadOnlyList<Being> near = space.Within(at, range, tag);
            for (int i = 0; i < near.Count; i++) found.Add(near[i]);
        }

        /// <summary>Moves a creature by an offset, unless it could not stand there.</summary>
        protected virtual void Shift(Being being, Point offset)
        {
            Point.Make(
                being.OwnPosition.x + offset.x,
                being.OwnPosition.y + offset.y,
                being.OwnPosition.z + offset.z,
                out Point to);
            if (CanStand(new Point(to.x, to.y), being[Measure.Width])) being.Position = to;
        }

        private static double Apart(Being being, double x, double y) =>
            Numbers.Length(x - being.OwnPosition.x, y - being.OwnPosition.y, 0);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double SquareApart(Being being, double x, double y)
        {
            double dx = x - being.OwnPosition.x, dy = y - being.OwnPosition.y;
            return dx * dx + dy * dy;
        }

        private void Scan(Point at, double range, string tag, List<Being> found)
        {
            Occupant[] all;

            // Trees may search on several threads, and the first brings the order up to date.
            lock (occupants) all = occupants.Items;

            // Only those near the edge need a square root, and neighbours in the list are mostly of one kind.
            double x = at.x, y = at.y;
            double surelyNear = range > 0 ? range * range * 0.99 - 1e-9 : 0, surelyFar = range * range * 1.01 + 1e-9;
            CompiledCreature kind = null;
            bool hasTag = false;
            for (int i = 0, count = occupants.Count; i < count; i++)
            {
                Being being = all[i].Being;
                if (being.Compiled != kind)
                {
                    kind = being.Compiled;
                    hasTag = tag.Length == 0 || being.HasTag(tag);
                }
                if (!hasTag) continue;
                double squared = SquareApart(being, x, y);
                if (squared > surelyFar) continue;
                if ((squared < surelyNear || Apart(being, x, y) <= range) && being.IsIndexed) found.Add(being);
            }
        }

        private void Move(Occupant occupant)
        {
            Being being = occupant.Being;
            if (!being.IsAlive) return;
            Occupant rider = occupants.Find(being.Rider);
            Occupant driver = rider != null && rider.HasGoal ? rider : occupant;
            if (being.Mount == Value.None && driver.HasGoal) Walk(being, driver);
            if (occupant.HasLookTarget) being.Turn(occupant.LookTarget - being.OwnPosition);
        }

        private void Walk(Being being, Occupant driver)
        {
            double dx = driver.Goal.x - being.OwnPosition.x, dy = driver.Goal.y - being.OwnPosition.y;
            double distance = Numbers.Length(dx, dy, 0);
            if (distance == 0 || !Numbers.IsFinite(distance)) return;
            double share = Math.Min(1, driver.Speed * tickSeconds / distance);
            being.Turn(new Point(dx, dy));
            Shift(being, new Point(dx * share, dy * share));
        }

        /// <summary>A creature, and what it has ordered in this tick. Only its tree's thread writes to it.</summary>
        private sealed class Occupant
        {
            public Being Being;
            public bool HasGoal, HasLookTarget;
            public Point Goal, LookTarget;
            public double Speed;
        }
    }
}
