using System;
using System.Runtime.CompilerServices;

namespace Deadwood
{
    /// <summary>A place, in metres. x and y run along the ground, and z is the height.</summary>
    [Serializable]
    public struct Point
    {
        /// <summary>No place: infinitely far from everything.</summary>
        public static readonly Point Nowhere = new Point(double.NaN, double.NaN);

        public double x, y, z;

        /// <summary>A place at height 0.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Point(double x, double y)
        {
            this.x = x;
            this.y = y;
            z = 0;
        }

        /// <summary>A point whose height is not finite is nowhere.</summary>
        public Point(double x, double y, double z) => Make(x, y, z, out this);

        public bool IsSomewhere
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => Numbers.IsFinite(x) && Numbers.IsFinite(y);
        }

        /// <summary>The length of an offset, height included.</summary>
        public double Length => Numbers.Length(x, y, z);

        /// <summary>The same place at height 0.</summary>
        public Point Flat => new Point(x, y);

        /// <summary>Height included. It is infinite if either point is nowhere.</summary>
        public double DistanceTo(Point other) => Numbers.Length(other.x - x, other.y - y, other.z - z);

        public static Point operator +(Point a, Point b) => new Point(a.x + b.x, a.y + b.y, a.z + b.z);

        public static Point operator -(Point a, Point b) => new Point(a.x - b.x, a.y - b.y, a.z - b.z);

        public static Point operator *(Point a, double by) => new Point(a.x * by, a.y * by, a.z * by);

        public static Point operator /(Point a, double by) => new Point(a.x / by, a.y / by, a.z / by);

        /// <summary>As the constructor, but it writes in place, since Mono is slow to copy a struct.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static void Make(double x, double y, double z, out Point point)
        {
            point.x = x;
            point.y = y;
            point.z = 0;

            // Nowhere has height 0, and no height is -0, so that equal places are equal points.
            if (z == 0 || !point.IsSomewhere) return;
            if (Numbers.IsFinite(z)) point.z = z;
            else point.x = point.y = double.NaN;
        }
    }
}
