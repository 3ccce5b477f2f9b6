using System;

namespace Deadwood.Debugging
{
    /// <summary>
    /// Leaves the time for which the editor has paused the agents out of their clock, so that no timer runs out
    /// meanwhile.
    /// </summary>
    internal sealed class PausedTime
    {
        private double leftOut;

        /// <summary>
        /// The game's time at the first tick that was skipped. A game whose time follows the agents' clock gives that
        /// same time again.
        /// </summary>
        private double? skippedFrom;

        private double lastSkipped;

        /// <summary>
        /// Whether the game's time has gone back in this pause. Then it is the agents' own plus an uneven frame, and
        /// has no pause in it.
        /// </summary>
        private bool hasGoneBack;

        /// <summary>
        /// Where the agents' clock was left. If it is anywhere else, the game has loaded a save, and its time starts
        /// afresh.
        /// </summary>
        private Clock expected = Clock.Start;

        public void Skip(double seconds, Clock clock)
        {
            Follow(seconds, clock);
            hasGoneBack = skippedFrom != null && (hasGoneBack || seconds < lastSkipped);
            skippedFrom = skippedFrom ?? seconds;
            lastSkipped = seconds;
        }

        /// <summary>The agents' time for a tick that is to run.</summary>
        public double TimeOf(double seconds, Clock clock)
        {
            Follow(seconds, clock);
            if (!hasGoneBack) leftOut += Math.Max(0, seconds - (skippedFrom ?? seconds));
            skippedFrom = null;
            return Math.Max(0, seconds - leftOut);
        }

        public void Ticked(Clock clock) => expected = clock;

        private void Follow(double seconds, Clock clock)
        {
            // A time that no tick can have throws, as it does with no session.
            clock.Next(seconds);
            if (clock.Tick == expected.Tick && clock.Now == expected.Now && clock.Dt == expected.Dt) return;
            expected = clock;
            leftOut = 0;
            skippedFrom = null;
        }
    }
}
