using System;

namespace Deadwood
{
    /// <summary>Where a run is in time. Times are microseconds.</summary>
    internal struct Clock
    {
        public const double Unknown = -1;

        public static readonly Clock Start = new Clock(-1, 0, Unknown);

        /// <summary>The number of the latest tick; -1 before the first.</summary>
        public readonly int Tick;
        public readonly double Now;

        /// <summary>The time since the tick before; Unknown if there was none.</summary>
        public readonly double Dt;

        public Clock(int tick, double now, double dt)
        {
            Tick = tick;
            Now = now;
            Dt = dt;
        }

        /// <summary>The clock at a time in seconds, which a game has given.</summary>
        public static Clock At(int tick, double seconds) => seconds >= 0
            ? new Clock(tick, Numbers.Micros(seconds), Unknown)
            : throw new ArgumentException($"The time must be 0 or more seconds, not {Numbers.Text(seconds)}.");

        public static Clock Read(Saved saved) =>
            new Clock(saved["ticks"].Int(0) - 1, saved["now"].Whole(0), saved["dt"].Whole(Unknown));

        public Clock Next(double seconds)
        {
            double then = At(Tick, seconds).Now;
            return new Clock(Tick + 1, then, Tick < 0 ? Unknown : Math.Max(0, then - Now));
        }

        public JsonObject ToJson() => new JsonObject { ["ticks"] = Tick + 1, ["now"] = Now, ["dt"] = Dt };
    }
}
