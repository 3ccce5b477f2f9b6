using System;

namespace Deadwood
{
    /// <summary>A place on the ground, in metres.</summary>
    [Serializable]
    public struct Point
    {
        /// <summary>No place: infinitely far from everything.</summary>
        public static readonly Point Nowhere = new Point(double.NaN, double.NaN);

        public double x, y;

        public Point(double x, double y)
        {
            this.x = x;
            this.y = y;
        }

        public bool IsSomewhere => Numbers.IsFinite(x) && Numbers.IsFinite(y);

        public double Length => Numbers.Length(x, y);

        public double DistanceTo(Point other) => (other - this).Length;

        public static Point operator +(Point a, Point b) => new Point(a.x + b.x, a.y + b.y);

        public static Point operator -(Point a, Point b) => new Point(a.x - b.x, a.y - b.y);

        public static Point operator *(Point a, double by) => new Point(a.x * by, a.y * by);

        public static Point operator /(Point a, double by) => new Point(a.x / by, a.y / by);
    }
}
