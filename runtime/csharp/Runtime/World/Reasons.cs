using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// The words that world verbs share when they tell a watcher why. The editor translates a message by its template,
    /// so every template is Java's, to the letter.
    /// </summary>
    internal static class Reasons
    {
        /// <summary>How many metres past its range a search that found nobody looks, to say who is nearest.</summary>
        public const double LookBeyond = 64;

        public static readonly Message NoTarget = new Message("Its target is gone, or has no position");

        private const int MostPoints = 4;

        public static ShownValue Who(long id) => new ShownValue(DataType.Entity, id);

        public static string Place(Point at) => DataType.Any.Format(at);

        /// <summary>To a tenth.</summary>
        public static string Metres(double distance) => Numbers.Text(Math.Round(distance * 10) / 10);

        /// <summary>A distance that is past a limit, with enough digits to show that.</summary>
        public static string MetresPast(double distance, double limit) =>
            Math.Round(distance * 10) / 10 > limit
                ? Metres(distance)
                : Numbers.Text(Math.Ceiling(distance * 1000) / 1000);

        /// <summary>The limit that goes with such a distance.</summary>
        public static string Limit(double distance, double limit)
        {
            bool isRound = Math.Round(limit * 100) / 100 == limit;
            return isRound || Math.Round(distance * 10) == Math.Round(limit * 10) ? Numbers.Text(limit) : Metres(limit);
        }

        public static Message Missing(long id) => id == Value.None
            ? new Message("It has no target: the value is none")
            : new Message("{0} is no longer in the world", Who(id));

        public static Message Dead(long id) => new Message("{0} is dead", Who(id));

        /// <summary>Why a search's filter is false for the candidate that its key holds.</summary>
        public static Message WhereFailed(CompiledNode search, Run run, int round)
        {
            int outer = run.Round;
            run.Round = RandomHash.Mix(outer, round);
            try { return Reports.WhyNot(search.Data, "where", run) ?? new Message("its condition was false"); }
            finally { run.Round = outer; }
        }

        /// <summary>A first line, then a line for each of the first few items, and a count of the rest.</summary>
        public static Message WithPoints<T>(Message first, IReadOnlyList<T> items, Func<T, Message> point)
        {
            const string line = "{0}\n\u2022 {1}";
            Message all = first;
            for (int i = 0; i < Math.Min(MostPoints, items.Count); i++) all = new Message(line, all, point(items[i]));
            if (items.Count <= MostPoints) return all;
            return new Message(line, all, new Message("and {0} more", Numbers.Text(items.Count - MostPoints)));
        }
    }
}
