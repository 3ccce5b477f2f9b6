using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// The ids that have left a population, in a fixed amount of memory. It may take another id for one of them, but
    /// forgets none.
    /// </summary>
    internal sealed class FormerIds
    {
        private const int Bits = 12, Size = 1 << Bits;

        private readonly BitArray marks = new BitArray(Size);

        public static FormerIds Read(Saved saved)
        {
            var ids = new FormerIds();
            foreach (Saved mark in saved.Items()) ids.marks[mark.Int(0, Size - 1)] = true;
            return ids;
        }

        public void Add(long id) => marks[MarkOf(id)] = true;

        public void AddAll() => marks.SetAll(true);

        public bool MayContain(long id) => marks[MarkOf(id)];

        public IEnumerable<int> ToJson() => Enumerable.Range(0, Size).Where(marks.Get);

        private static int MarkOf(long id) => unchecked((int)(((uint)EntityIds.Fold(id) * 0x9e3779b1) >> (32 - Bits)));
    }
}
