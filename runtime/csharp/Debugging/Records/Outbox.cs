using System;

namespace Deadwood.Debugging
{
    /// <summary>
    /// The records that wait for another thread. If too many do, ticks are dropped until there is room and a segment
    /// starts.
    /// </summary>
    internal sealed class Outbox
    {
        private const int MostBytes = 8 << 20;

        private readonly object gate = new object();
        private RecordEncoder waiting = new RecordEncoder(), taken = new RecordEncoder();
        private bool isDropping;

        /// <summary>How many bytes wait.</summary>
        public int Length
        {
            get
            {
                lock (gate) return waiting.Length;
            }
        }

        public void Add(EncodedRecord record)
        {
            lock (gate)
            {
                if (record.Kind == RecordKind.Tick)
                {
                    isDropping = waiting.Length > MostBytes || (isDropping && !record.StartsSegment);
                    if (isDropping) return;
                }
                waiting.WriteBytes(record.Bytes, record.Length);
            }
        }

        /// <summary>All that wait, one after another. The bytes are valid until the next call.</summary>
        public ArraySegment<byte> Take()
        {
            lock (gate)
            {
                RecordEncoder full = waiting;
                waiting = taken;
                waiting.Clear();
                taken = full;
                return new ArraySegment<byte>(full.Bytes, 0, full.Length);
            }
        }
    }
}
