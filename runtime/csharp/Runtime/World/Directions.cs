using System;

namespace Deadwood
{
    /// <summary>
    /// Turns directions by angles, with arithmetic and square roots alone, so that every engine gets the same bits.
    /// </summary>
    internal static class Directions
    {
        private const int Halvings = 4;

        /// <summary>The least that the cosine of an angle from a cone's middle may be, for a cone this wide.</summary>
        public static double LeastCosine(double degreesWide) =>
            degreesWide >= 360 ? double.NegativeInfinity : At(degreesWide / 2).x;

        /// <summary>About the vertical, from x towards y.</summary>
        public static Point Turned(Point direction, double degrees)
        {
            Point turn = At(degrees);
            return new Point(
                direction.x * turn.x - direction.y * turn.y, direction.x * turn.y + direction.y * turn.x, direction.z);
        }

        /// <summary>A direction of length 1, turned towards another by at most so many degrees.</summary>
        public static Point Towards(Point direction, Point wanted, double degrees)
        {
            double along = Dot(direction, wanted);
            Point turn = At(Math.Min(degrees, 180));
            if (along >= turn.x) return wanted;

            // If the two are opposite, any side will do.
            Point side = Between(direction * along, wanted, new Point(-direction.y, direction.x));
            return Between(new Point(0, 0), Moved(direction * turn.x, side, turn.y), wanted);
        }

        /// <summary>A step of one metre from one place towards another, if there is such a direction.</summary>
        public static Point Between(Point from, Point to, Point otherwise)
        {
            double length = from.DistanceTo(to);
            return length > 1e-9 && !double.IsInfinity(length) ? (to - from) / length : otherwise;
        }

        /// <summary>As Between, along the ground.</summary>
        public static Point AlongGround(Point from, Point to, Point otherwise) =>
            Between(from, new Point(to.x, to.y, from.z), otherwise);

        public static Point Moved(Point from, Point step, double times) =>
            new Point(from.x + step.x * times, from.y + step.y * times, from.z + step.z * times);

        public static double Dot(Point a, Point b) => a.x * b.x + a.y * b.y + a.z * b.z;

        /// <summary>The cosine as x and the sine as y, for degrees from -180 to 180.</summary>
        private static Point At(double degrees)
        {
            double small = degrees * (Math.PI / 180) / (1 << Halvings), square = small * small;
            double sin = small * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72))));
            double cos = Math.Sqrt(1 - sin * sin);
            for (int i = 0; i < Halvings; i++)
            {
                double doubled = 2 * sin * cos;
                cos = 1 - 2 * sin * sin;
                sin = doubled;
            }
            return new Point(cos, sin);
        }
    }
}
