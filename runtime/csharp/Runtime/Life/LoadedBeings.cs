using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>The creatures of a save that is being read, before they take the place of those in the world.</summary>
    internal sealed class LoadedBeings
    {
        /// <summary>Those whose stats must be computed again, since the project has been edited.</summary>
        public readonly List<FormerStats> Edited = new List<FormerStats>();

        /// <summary>One of a kind that the project no longer has is null.</summary>
        private readonly Dictionary<long, Being> byId = new Dictionary<long, Being>(EntityIds.Comparer);

        /// <summary>In id order.</summary>
        public IEnumerable<Being> All => byId.Values.Where(being => being != null).OrderBy(being => being.Id);

        /// <summary>The creature is null if it is left out.</summary>
        public void Add(Saved id, Being being)
        {
            if (byId.ContainsKey(id.Id())) throw id.Damaged();
            byId[id.Id()] = being;
        }

        /// <summary>The creature whose id is saved here; null if it has been left out.</summary>
        public Being Find(Saved id) => byId.TryGetValue(id.Id(), out Being being) ? being : throw id.Damaged();

        /// <summary>Reads a list of objects, each of which has the id of another creature.</summary>
        public void ForSome(Saved list, Action<Saved, Being> read)
        {
            var seen = new HashSet<long>(EntityIds.Comparer);
            foreach (Saved item in list.Items())
            {
                Being being = Find(item["id"]);
                if (!seen.Add(item["id"].Id())) throw item["id"].Damaged();
                if (being != null) read(item, being);
            }
        }

        /// <summary>As ForSome, for a list that must have every creature.</summary>
        public void ForAll(Saved list, Action<Saved, Being> read)
        {
            if (list.Items().Length != byId.Count) throw list.Damaged();
            ForSome(list, read);
        }
    }
}
