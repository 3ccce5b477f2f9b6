using System;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>How far a death has got. Times are microseconds.</summary>
    internal sealed class DeathProgress
    {
        /// <summary>Whether its first tick has been run, which queues the spawns.</summary>
        public bool HasStarted;
        public bool IsSuicide;
        public double Duration, Time, DissolveTime, AnimationTime;

        /// <summary>How much longer it blocks creatures, if its config ends that.</summary>
        public double CollisionCountdown;
        public long Killer;
        public Point HitDirection;

        public double Opacity =>
            DissolveTime == 0 ? 1 : Math.Max(0, 1 - DissolveTime / (DissolveTime + Math.Max(0, Duration - Time)));

        public static DeathProgress Begin(Being being, bool isSuicide, long killer, Point hitDirection) =>
            new DeathProgress
            {
                IsSuicide = isSuicide,
                Duration = DurationOf(being, isSuicide),
                Killer = killer,
                HitDirection = hitDirection,
                CollisionCountdown = Numbers.Micros(being.Death.disableCollisionWithAgentDelay)
            };

        public static DeathProgress Read(Saved saved) => new DeathProgress
        {
            HasStarted = saved["initialised"].Flag(),
            IsSuicide = saved["suicide"].Flag(),
            Duration = saved["duration"].Whole(),
            Time = saved["time"].Whole(),
            DissolveTime = saved["dissolveTime"].Whole(),
            AnimationTime = saved["animationTime"].Whole(),
            Killer = saved["instigator"].Entity(),
            HitDirection = saved["hitDirection"].Point(),
            CollisionCountdown = saved["collisionCountdown"].Whole()
        };

        /// <summary>Goes on by one tick, under the config as it is now. The first tick is at time 0.</summary>
        public void Advance(Being being, double elapsed)
        {
            DeathRow config = being.Death;
            Time = HasStarted ? Time + elapsed : 0;
            HasStarted = true;
            Duration = DurationOf(being, IsSuicide);
            DissolveTime = config.canFadeOut ? Math.Max(0, Time - Numbers.Micros(config.fadeOutDelay)) : 0;
            AnimationTime = config.canPlayAnim ? Math.Min(Time, ClipOr(being, config.animLength)) : 0;
            CollisionCountdown = Math.Max(0, Numbers.Micros(config.disableCollisionWithAgentDelay) - Time);
        }

        /// <summary>How much of the death clip has played, from 0 to 1.</summary>
        public double AnimationProgress(Being being)
        {
            if (!HasStarted || !being.Death.canPlayAnim) return 0;
            double length = ClipOr(being, being.Death.animLength);
            return length == 0 ? 1 : Math.Min(1, AnimationTime / length);
        }

        public JsonObject ToJson(Being being) => new JsonObject
        {
            ["id"] = being.SavedId,
            ["initialised"] = HasStarted,
            ["suicide"] = IsSuicide,
            ["duration"] = Duration,
            ["time"] = Time,
            ["dissolveTime"] = DissolveTime,
            ["animationTime"] = AnimationTime,
            ["instigator"] = EntityIds.ToJson(Killer),
            ["hitDirection"] = HitDirection,
            ["collisionCountdown"] = CollisionCountdown
        };

        private static double DurationOf(Being being, bool isSuicide) =>
            isSuicide && being.Death.instantRemovalOnSuicide ? 0 : ClipOr(being, being.Death.despawnDelay);

        private static double ClipOr(Being being, double seconds) =>
            Numbers.Micros(being.Death.canPlayAnim && being.Death.animAsDuration ? being[Measure.DeathClip] : seconds);
    }
}
