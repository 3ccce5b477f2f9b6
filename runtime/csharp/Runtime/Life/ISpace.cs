using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>What a path may lead through.</summary>
    [Flags]
    public enum Route
    {
        None = 0,

        /// <summary>It may lead to doors that the creature cannot open, and at which it will stop.</summary>
        ThroughDoors = 1,
        AvoidWater = 2,
    }

    /// <summary>A rectangle of ground, in metres.</summary>
    public sealed class Area
    {
        private readonly double left, top, right, bottom;

        public Area(double left, double top, double right, double bottom)
        {
            this.left = left;
            this.top = top;
            this.right = right;
            this.bottom = bottom;
        }

        internal double[] Sides => new[] { left, top, right, bottom };

        /// <summary>The place at these fractions of its width and height.</summary>
        public Point At(double across, double down) =>
            new Point(left + across * (right - left), top + down * (bottom - top));

        public bool Contains(Point place) => place.x >= left && place.x <= right && place.y >= top && place.y <= bottom;
    }

    /// <summary>
    /// A flat world for a <see cref="Life"/>, which then keeps the positions. A game that has entities of its own uses
    /// a <see cref="GameWorld"/> instead. Its answers must not change while trees tick. MoveToward and Face only record
    /// an order for this tick, and <see cref="Move"/> carries the orders out.
    /// </summary>
    public interface ISpace
    {
        /// <summary>easy, normal or hard.</summary>
        string Difficulty { get; }

        /// <summary>The date in the game, as MM-DD.</summary>
        string DayOfYear { get; }

        double Hour { get; }

        /// <summary>From 0 at night to 1.</summary>
        double Daylight { get; }

        /// <summary>Where a spawn rule that names no place may spawn.</summary>
        Area Bounds { get; }

        /// <summary>From 0, dark, to 15.</summary>
        double Light(Point at);

        bool HasRoof(Point at);

        /// <summary>Whether a closed door stands at the place.</summary>
        bool HasDoor(Point at);

        double WaterDepth(Point at);

        /// <summary>The points of interest that have this tag, in a fixed order.</summary>
        IReadOnlyList<Point> Places(string tag);

        bool CanStand(Point at, double width);

        void Enter(Being being);

        void Leave(Being being);

        bool CanSee(Being being, Being other);

        bool CanReach(Being being, Point at, Route route);

        /// <summary>
        /// The creatures in range that are IsIndexed and have the tag, in id order. An empty tag matches all.
        /// </summary>
        IReadOnlyList<Being> Within(Point at, double range, string tag);

        /// <summary>The nearest of those that is accepted, or null. The lowest id wins a tie.</summary>
        Being Nearest(Point at, double range, string tag, Func<Being, bool> accepts);

        /// <summary>The middle of the closed door that stopped the creature's last step, or nowhere.</summary>
        Point Obstacle(Being being);

        /// <summary>
        /// Orders one tick's step along a path to a reachable place, at a speed in metres a second, and not past it.
        /// </summary>
        void MoveToward(Being being, Point goal, double speed, Route route);

        void Face(Being being, Point at);

        void SetAnimation(Being being, string flag, bool isOn);

        void Push(Being being, Point offset);

        void BreakDoor(Point at);

        /// <summary>
        /// Carries out this tick's orders, by setting Being.Position and calling Being.Turn. Riders are carried
        /// afterwards.
        /// </summary>
        void Move();
    }

    /// <summary>
    /// A space that can measure past its walls. In any other, no line is blocked and every path is straight.
    /// </summary>
    public interface IWalledSpace : ISpace
    {
        /// <summary>
        /// The share of a straight line that lies before the first wall, from 0 to 1. It stops projectiles, muffles
        /// noises and answers lineOfSight().
        /// </summary>
        double Raycast(Point from, Point to);

        /// <summary>How many metres the creature would walk to a place that it can reach.</summary>
        double PathLength(Being being, Point to);
    }
}
