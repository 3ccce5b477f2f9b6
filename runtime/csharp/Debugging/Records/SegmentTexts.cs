using System.Collections.Generic;

namespace Deadwood.Debugging
{
    /// <summary>The texts of a segment. Each is written out once, and is then known by its index.</summary>
    internal sealed class SegmentTexts
    {
        private readonly Dictionary<string, int> indexes = new Dictionary<string, int>();
        private readonly List<string> added = new List<string>();

        /// <summary>A node's path is often written several times in a row.</summary>
        private string lastWritten;
        private int lastIndex;

        public int IndexOf(string text)
        {
            if (indexes.TryGetValue(text, out int index)) return index;
            index = indexes.Count;
            indexes[text] = index;
            added.Add(text);
            return index;
        }

        public void Write(RecordEncoder output, string text)
        {
            if (!ReferenceEquals(text, lastWritten)) lastIndex = IndexOf(lastWritten = text);
            output.WriteWhole(lastIndex);
        }

        /// <summary>Writes out those that have been added since the last call.</summary>
        public void WriteAdded(RecordEncoder output)
        {
            output.WriteWhole(added.Count);
            foreach (string text in added) output.WriteString(text);
            added.Clear();
        }

        public void Clear()
        {
            lastWritten = null;
            indexes.Clear();
            added.Clear();
        }
    }
}
