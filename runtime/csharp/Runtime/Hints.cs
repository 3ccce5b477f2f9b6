using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>Guesses what a misspelt name was meant to be.</summary>
    internal static class Hints
    {
        /// <summary>
        /// A sentence to append to an error, if a known name is within a slip or two; otherwise empty.
        /// </summary>
        public static string DidYouMean(string wrong, IEnumerable<string> known)
        {
            if (known == null || wrong == null) return "";
            int allowed = wrong.Length < 6 ? 1 : 2;
            Func<string, int> slips = name => Slips(wrong.ToLowerInvariant(), name.ToLowerInvariant());
            string closest = known
                .Where(name => name.Length > 0 && Math.Abs(name.Length - wrong.Length) <= allowed)
                .Where(name => slips(name) <= allowed)
                .OrderBy(slips)
                .ThenBy(name => name, StringComparer.Ordinal)
                .FirstOrDefault();
            return closest == null ? "" : $" Did you mean `{closest}`?";
        }

        /// <summary>The edit distance, in which swapping two neighbours counts once.</summary>
        private static int Slips(string a, string b)
        {
            var cost = new int[a.Length + 1, b.Length + 1];
            for (int i = 0; i <= a.Length; i++)
            {
                for (int j = 0; j <= b.Length; j++)
                {
                    cost[i, j] = i + j;
                    if (i == 0 || j == 0) continue;
                    int replace = cost[i - 1, j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                    cost[i, j] = Math.Min(replace, Math.Min(cost[i - 1, j], cost[i, j - 1]) + 1);
                    if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                        cost[i, j] = Math.Min(cost[i, j], cost[i - 2, j - 2] + 1);
                }
            }
            return cost[a.Length, b.Length];
        }
    }
}
