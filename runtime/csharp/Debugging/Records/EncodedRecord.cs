namespace Deadwood.Debugging
{
    /// <summary>The letter that a record starts with. All but a tick hold JSON.</summary>
    internal enum RecordKind { Hello = 'H', Files = 'F', State = 'S', Refusal = 'R', Tick = 'T' }

    /// <summary>A record as it is sent or stored. docs/contributors/records.md has the format.</summary>
    internal struct EncodedRecord
    {
        /// <summary>The version of the records and of the commands.</summary>
        public const int Format = 1;

        /// <summary>The most bytes of a record, and of a command.</summary>
        public const int MostBytes = 32 << 20;

        /// <summary>It has the first Length of them. Those of a tick are written over by the next.</summary>
        public byte[] Bytes;
        public int Length;

        /// <summary>Whether it is a tick that can be read without those before it.</summary>
        public bool StartsSegment;

        /// <summary>A tick's time, in microseconds.</summary>
        public double Now;

        public RecordKind Kind => (RecordKind)Bytes[0];

        public static EncodedRecord Of(RecordKind kind, string json)
        {
            var output = new RecordEncoder();
            output.WriteByte((int)kind);
            output.WriteString(json);
            return new EncodedRecord { Bytes = output.Bytes, Length = output.Length };
        }
    }

    /// <summary>Where records go. It is given them on the thread that ticks, which it must not hold up.</summary>
    internal interface IRecordSink
    {
        void Accept(EncodedRecord record);

        /// <summary>Called after the last record.</summary>
        void Close();
    }
}
