using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>A token that a creature holds, and the path of the node that holds it.</summary>
    internal sealed class Claim
    {
        public string Token, Node;
    }

    /// <summary>
    /// Claims: at most so many creatures hold one token. Requests are settled in id order, after all trees have ticked.
    /// A claim lasts while the node that asked for it runs, so nothing can leave one behind.
    /// </summary>
    internal sealed class ClaimSystem : LifeSystem
    {
        /// <summary>The id of whoever has each claim, for each token that has any.</summary>
        private readonly Dictionary<string, List<long>> holders = new Dictionary<string, List<long>>();

        public ClaimSystem(Life life) : base(life, "claims") { }

        public static bool Holds(Being being, string node) => Find(being, node) != null;

        public IReadOnlyList<long> Holders(string token) =>
            holders.TryGetValue(token, out List<long> all) ? all : (IReadOnlyList<long>)Array.Empty<long>();

        public int Count(string token) => holders.TryGetValue(token, out List<long> all) ? all.Count : 0;

        /// <summary>How many claims on a token are not this creature's, which may be null.</summary>
        public int HeldByOthers(string token, Being being)
        {
            int count = Count(token);
            foreach (Claim own in being?.Claims ?? Array.Empty<Claim>()) count -= own.Token == token ? 1 : 0;
            return count;
        }

        /// <summary>Gives up what the node held, and grants its new claim unless so many others hold that.</summary>
        public void Request(Being being, string node, string token, int most)
        {
            if (Find(being, node) is Claim old) Release(being, old);
            if (!being.IsAlive || HeldByOthers(token, being) >= most) return;
            Add(being, new Claim { Token = token, Node = node });
            AddHolder(token, being);
        }

        internal override void AddTo(LifeVocabulary vocabulary) => new ClaimVerbs(Life).AddTo(vocabulary);

        internal override void Run(TickPhase phase)
        {
            if (phase != TickPhase.Follow || holders.Count == 0) return;
            Being[] all = Life.Table.Items;
            for (int i = 0, count = Life.Table.Count; i < count; i++)
            {
                foreach (Claim claim in all[i].Claims)
                {
                    if (!all[i].Agent.IsRunning(claim.Node)) Release(all[i], claim);
                }
            }
        }

        internal override void Entered(Being being)
        {
            foreach (Claim claim in being.Claims) AddHolder(claim.Token, being);
        }

        internal override void Died(Being being)
        {
            foreach (Claim claim in being.Claims) Release(being, claim);
        }

        internal override void Removed(Being being, bool wasAlive) => Died(being);

        internal override object Write() => UnlessEmpty(Life.Beings.SelectMany(being => being.Claims.Select(
            claim => new JsonObject { ["id"] = being.SavedId, ["token"] = claim.Token, ["node"] = claim.Node })));

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            foreach (Saved saved in section.ListIfPresent(item => item))
            {
                if (beings.Find(saved["id"]) is Being being)
                    Add(being, new Claim { Token = saved["token"].Text(), Node = saved["node"].Text() });
            }
            return holders.Clear;
        }

        private static Claim Find(Being being, string node)
        {
            foreach (Claim claim in being.Claims)
            {
                if (claim.Node == node) return claim;
            }
            return null;
        }

        private static void Add(Being being, Claim claim) => being.Claims = being.Claims.Append(claim).ToArray();

        private void AddHolder(string token, Being being)
        {
            if (!holders.TryGetValue(token, out List<long> all)) holders[token] = all = new List<long>();
            all.Add(being.Id);
        }

        private void Release(Being being, Claim claim)
        {
            being.Claims = Array.FindAll(being.Claims, other => other != claim);
            holders[claim.Token].Remove(being.Id);
            if (Count(claim.Token) == 0) holders.Remove(claim.Token);
        }
    }
}
