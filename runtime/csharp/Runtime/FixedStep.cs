using System;

namespace Deadwood
{
    /// <summary>What counts its own ticks: a Population or a Life.</summary>
    public interface IClocked
    {
        /// <summary>How many ticks have been run. The random numbers depend on it.</summary>
        int Ticks { get; }

        /// <summary>The game's time at the latest tick.</summary>
        double Seconds { get; }
    }

    /// <summary>
    /// Ticks at a fixed rate, whatever the frame rate. Call <see cref="Advance"/> once a frame, and draw each thing
    /// <see cref="Alpha"/> of the way from where it was before the latest tick to where it is now.
    /// </summary>
    public sealed class FixedStep
    {
        /// <summary>
        /// A longer frame, as after a breakpoint, counts as this long. Catching up would make the next one longer
        /// still.
        /// </summary>
        private const double LongestFrame = 0.25;

        /// <summary>Frames that add up to exactly a tick must not fall short of it by rounding.</summary>
        private const double Rounding = 1e-9;

        private readonly int tickRate;
        private readonly IClocked clock;
        private readonly Action<double> tick;

        /// <summary>The time that has passed and has not been ticked, in ticks.</summary>
        private double owed;

        /// <summary>For example, <c>new FixedStep(bundle.tickRate, life, life.Tick)</c>.</summary>
        /// <param name="tickRate">Ticks a second.</param>
        /// <param name="clock">Says where the run is, so that the time follows a load.</param>
        /// <param name="tick">Runs one tick, at the game's time in seconds.</param>
        public FixedStep(int tickRate, IClocked clock, Action<double> tick)
        {
            if (tickRate < 1) throw new ArgumentException($"The tick rate must be 1 or more, not {tickRate}.");
            this.tickRate = tickRate;
            this.clock = clock;
            this.tick = tick;
        }

        /// <summary>How much of the next tick's time has passed, from 0 up to 1.</summary>
        public double Alpha => Math.Max(0, owed);

        /// <summary>
        /// Runs the ticks that fall due in a frame of this length. One of more than a quarter of a second counts as
        /// that.
        /// </summary>
        public void Advance(double frameSeconds)
        {
            if (!(frameSeconds >= 0))
                throw new ArgumentException($"A frame must last 0 or more seconds, not {Numbers.Text(frameSeconds)}.");
            owed += Math.Min(frameSeconds, Math.Max(LongestFrame, 1.0 / tickRate)) * tickRate;
            while (owed >= 1 - Rounding)
            {
                owed--;

                // A save may have been written at another rate.
                tick(clock.Ticks == 0 ? 0 : (Math.Round(clock.Seconds * tickRate) + 1) / tickRate);
            }
        }
    }
}
