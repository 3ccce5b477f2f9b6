using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;

namespace Deadwood.Debugging
{
    /// <summary>Keeps the records of the last so many seconds in memory, in whole segments.</summary>
    internal sealed class LastSeconds : IRecordSink
    {
        private const long MostBytes = 128 << 20;

        private readonly double micros;
        private readonly object gate = new object();
        private readonly Queue<Segment> segments = new Queue<Segment>();
        private Segment latest;
        private EncodedRecord hello, files;
        private long bytes;

        public LastSeconds(double seconds)
        {
            if (!(seconds > 0))
                throw new ArgumentException($"The seconds to keep must be more than 0, not {Numbers.Text(seconds)}.");
            micros = Numbers.Micros(seconds);
        }

        public void Accept(EncodedRecord record)
        {
            lock (gate)
            {
                if (record.Kind == RecordKind.Hello) hello = record;
                else if (record.Kind == RecordKind.Files) files = record;
                else if (record.Kind == RecordKind.Tick) Add(record);
            }
        }

        public void Close() { }

        /// <summary>The bytes of a recording.</summary>
        public byte[] ToFile()
        {
            var file = new MemoryStream();
            using (var packing = new GZipStream(file, CompressionLevel.Fastest))
            {
                foreach (EncodedRecord records in Kept()) packing.Write(records.Bytes, 0, records.Length);
            }
            return file.ToArray();
        }

        /// <summary>A segment's bytes are only ever added to, so they can be packed while the game runs on.</summary>
        private List<EncodedRecord> Kept()
        {
            lock (gate)
            {
                EncodedRecord current = segments.Count == 0 ? files : segments.Peek().Files;
                var kept = new List<EncodedRecord> { hello, current };
                foreach (Segment segment in segments)
                {
                    if (segment.Files.Bytes != current.Bytes) kept.Add(current = segment.Files);
                    kept.Add(new EncodedRecord { Bytes = segment.Ticks.Bytes, Length = segment.Ticks.Length });
                }
                return kept;
            }
        }

        private void Add(EncodedRecord tick)
        {
            if (tick.StartsSegment) segments.Enqueue(latest = new Segment { Files = files });
            latest.Ticks.WriteBytes(tick.Bytes, tick.Length);
            latest.End = tick.Now;
            bytes += tick.Length;

            // Time goes back when the game loads a save, so it is the distance that counts.
            while (segments.Count > 1 && (bytes > MostBytes || Math.Abs(tick.Now - segments.Peek().End) > micros))
                bytes -= segments.Dequeue().Ticks.Length;
        }

        private sealed class Segment
        {
            public readonly RecordEncoder Ticks = new RecordEncoder();

            /// <summary>Those that its ticks ran.</summary>
            public EncodedRecord Files;

            /// <summary>The time of its last tick.</summary>
            public double End;
        }
    }
}
