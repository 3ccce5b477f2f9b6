using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>When an agent thinks, if not in every tick, and the events that wait for it.</summary>
    internal sealed class AgentSchedule
    {
        public int Interval = 1;

        /// <summary>It thinks when the tick's number leaves this remainder.</summary>
        public int Phase;
        public bool IsPaused;

        /// <summary>Whether a pause or a load has stopped its walk, which is requested again before its turn.</summary>
        public bool MustCoast;

        /// <summary>The microseconds since it last thought, pauses aside.</summary>
        public double Elapsed;

        /// <summary>
        /// The events that found one of the same name still unread, oldest first, with what they carry.
        /// </summary>
        public Queue<KeyValuePair<string, Value?>> Waiting = new Queue<KeyValuePair<string, Value?>>();

        /// <summary>Past this many, the oldest waiting event is dropped. An agent may stay paused for ever.</summary>
        private const int MostWaiting = 1000;

        /// <summary>Whether its agent would do the same with no schedule.</summary>
        public bool IsNeedless => Interval == 1 && !IsPaused && Elapsed == 0 && Waiting.Count == 0;

        public AgentSchedule Copy()
        {
            var copy = (AgentSchedule)MemberwiseClone();
            copy.Waiting = new Queue<KeyValuePair<string, Value?>>(Waiting);
            return copy;
        }

        /// <summary>
        /// An agent for which events are waiting thinks out of turn, so that the queue does not grow.
        /// </summary>
        public bool IsDue(int tick) => tick % Interval == Phase || Waiting.Count > 0;

        public bool HasWaiting(string name)
        {
            foreach (KeyValuePair<string, Value?> each in Waiting)
            {
                if (each.Key == name) return true;
            }
            return false;
        }

        public void Queue(string name, Value? value)
        {
            if (Waiting.Count == MostWaiting) Waiting.Dequeue();
            Waiting.Enqueue(new KeyValuePair<string, Value?>(name, value));
        }
    }
}
