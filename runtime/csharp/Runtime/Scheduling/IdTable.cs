using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Deadwood
{
    /// <summary>
    /// Items by id, and as a list in id order. Adding or removing one takes constant time: the order is brought up to
    /// date when it is next read. Threads may read at once after Order.
    /// </summary>
    internal sealed class IdTable<T> : IReadOnlyList<T> where T : class
    {
        private readonly Dictionary<long, T> byId = new Dictionary<long, T>(EntityIds.Comparer);

        /// <summary>The ids that have been added or removed since the order was last brought up to date.</summary>
        private readonly List<long> changed = new List<long>();
        private long[] ids = new long[16];
        private T[] items = new T[16];

        /// <summary>
        /// The latest item for each value of an id's low bits, and its id. These answer most lookups, and are several
        /// times as fast as byId.
        /// </summary>
        private T[] latest = new T[32];
        private long[] latestIds = new long[32];

        /// <summary>It is replaced, never changed, since threads read it while one of them adds a column.</summary>
        private volatile Column[] columns = Array.Empty<Column>();
        private int ordered;

        /// <summary>The items as they are, for loops; null once they have changed.</summary>
        private volatile List<T> copy;

        public int Count => byId.Count;

        /// <summary>How many times an item has been put in. While it stays the same, none is new.</summary>
        public long Additions { get; private set; }

        /// <summary>The array whose first Count elements are the items, until the table next changes.</summary>
        public T[] Items
        {
            get
            {
                Order();
                return items;
            }
        }

        public T this[int index] =>
            index >= 0 && index < Count ? Items[index] : throw new ArgumentOutOfRangeException(nameof(index));

        /// <summary>Null if there is none.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public T Find(long id)
        {
            int index = (int)id & (latest.Length - 1);
            if (latestIds[index] == id) return latest[index];
            return id == Value.None ? null : FindInAll(id);
        }

        public void Put(long id, T item)
        {
            copy = null;
            byId[id] = item;
            NoteLatest(id, item);
            Additions++;
            if (changed.Count > 0 || (ordered > 0 && id <= ids[ordered - 1]))
            {
                changed.Add(id);
                return;
            }
            Reserve(ordered + 1);
            Place(ordered++, id);
        }

        public void Remove(long id)
        {
            if (!byId.Remove(id)) return;
            NoteLatest(id, null);
            copy = null;
            changed.Add(id);
        }

        public void Clear()
        {
            copy = null;
            byId.Clear();
            Array.Clear(latest, 0, latest.Length);
            changed.Clear();
            Shorten(0);
        }

        /// <summary>Brings the order up to date.</summary>
        public void Order()
        {
            if (changed.Count == 0) return;
            changed.Sort();
            CloseGaps();
            InsertNewcomers();
            changed.Clear();
        }

        /// <summary>The items that match, in a list that later changes do not reach.</summary>
        public Scratch<T> FindAll(Predicate<T> match)
        {
            Scratch<T> found = Scratch<T>.Take();
            T[] all = Items;
            for (int i = 0, count = Count; i < count; i++)
            {
                if (match(all[i])) found.Add(all[i]);
            }
            return found;
        }

        /// <summary>The array that AddColumn made for a type; null if there is none.</summary>
        public TPart[] FindColumn<TPart>()
        {
            foreach (Column column in columns)
            {
                if (column.Parts.GetType() == typeof(TPart[])) return (TPart[])column.Parts;
            }
            return null;
        }

        /// <summary>Keeps an array with a part of each item, in step with Items.</summary>
        public TPart[] AddColumn<TPart>(Func<T, object> read)
        {
            lock (changed)
            {
                if (FindColumn<TPart>() == null)
                {
                    var column = new Column { Parts = new TPart[Items.Length], Read = read };
                    for (int i = 0; i < Count; i++) column.Parts.SetValue(read(items[i]), i);
                    columns = columns.Concat(new[] { column }).ToArray();
                }
                return FindColumn<TPart>();
            }
        }

        /// <summary>A loop sees the items as they were when it began, and so may add and remove any.</summary>
        public IEnumerator<T> GetEnumerator() => (copy ?? (copy = Items.Take(Count).ToList())).GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        private T FindInAll(long id) => byId.TryGetValue(id, out T item) ? item : null;

        private void NoteLatest(long id, T item)
        {
            if (Count * 2 > latest.Length)
            {
                latest = new T[latest.Length * 2];
                latestIds = new long[latest.Length];
                foreach (KeyValuePair<long, T> each in byId) NoteLatest(each.Key, each.Value);
            }
            int index = (int)id & (latest.Length - 1);
            latest[index] = item;
            latestIds[index] = id;
        }

        /// <summary>Takes out every id that has changed. The others move in blocks, and are never looked at.</summary>
        private void CloseGaps()
        {
            int from = 0, to = 0;
            foreach (long id in changed)
            {
                int gap = Array.BinarySearch(ids, from, ordered - from, id);
                if (gap < 0) continue;
                Move(from, to, gap - from);
                to += gap - from;
                from = gap + 1;
            }
            Move(from, to, ordered - from);
            Shorten(to + ordered - from);
        }

        /// <summary>Works from the last id to the first, so that each block moves once.</summary>
        private void InsertNewcomers()
        {
            int end = ordered;
            Reserve(Count);
            for (int i = changed.Count - 1, left = Count - ordered; left > 0; i--)
            {
                long id = changed[i];
                if (!byId.ContainsKey(id) || (i > 0 && changed[i - 1] == id)) continue;
                int start = ~Array.BinarySearch(ids, 0, end, id);
                Move(start, start + left, end - start);
                Place(start + --left, id);
                end = start;
            }
            ordered = Count;
        }

        private void Place(int index, long id)
        {
            ids[index] = id;
            items[index] = byId[id];
            foreach (Column column in columns) column.Parts.SetValue(column.Read(items[index]), index);
        }

        private void Move(int from, int to, int count)
        {
            if (from == to || count == 0) return;
            Array.Copy(ids, from, ids, to, count);
            Array.Copy(items, from, items, to, count);
            foreach (Column column in columns) Array.Copy(column.Parts, from, column.Parts, to, count);
        }

        private void Shorten(int count)
        {
            Array.Clear(items, count, ordered - count);
            foreach (Column column in columns) Array.Clear(column.Parts, count, ordered - count);
            ordered = count;
        }

        private void Reserve(int count)
        {
            if (count <= ids.Length) return;
            Array.Resize(ref ids, count * 2);
            Array.Resize(ref items, count * 2);

            // Each is made again when it is next asked for.
            columns = Array.Empty<Column>();
        }

        private sealed class Column
        {
            public Array Parts;
            public Func<T, object> Read;
        }
    }
}
