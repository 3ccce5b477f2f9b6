using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// The words of a creature's memory that its stats are computed from. While those stay the same, so do the stats,
    /// since their random numbers are fixed at spawn.
    /// </summary>
    internal sealed class StatsInputs
    {
        /// <summary>Null if the stats read anything else, such as the time or a function.</summary>
        private readonly int[] words;

        public StatsInputs(IEnumerable<Op> expressions)
        {
            var read = new SortedSet<int>();
            if (expressions.All(op => ReadsOnlyWords(op, read))) words = read.ToArray();
        }

        /// <summary>Whether its values and their inputs are as they were when they were last noted.</summary>
        public bool AreAsNoted(Being being)
        {
            if (being.NotedValues != being.Values) return false;
            double[] own = being.Agent.Memory.Words;
            for (int i = 0; i < words.Length; i++)
            {
                if (!Numbers.Identical(own[words[i]], being.NotedInputs[i])) return false;
            }
            return true;
        }

        /// <summary>Notes that its values are right for its memory as it is now.</summary>
        public void Note(Being being)
        {
            if (words == null) return;
            if (being.NotedInputs?.Length != words.Length) being.NotedInputs = new double[words.Length];
            for (int i = 0; i < words.Length; i++) being.NotedInputs[i] = being.Agent.Memory.Words[words[i]];
            being.NotedValues = being.Values;
        }

        private static bool ReadsOnlyWords(Op op, ISet<int> read)
        {
            if (op.IsCall || op.Kind == OpKind.Flag || op.Kind == OpKind.Now || op.Kind == OpKind.Dt) return false;
            if (op.Kind != OpKind.Slot) return op.Operands.All(operand => ReadsOnlyWords(operand, read));
            if (!op.Type.IsWord) return false;
            read.Add(op.Index);
            return true;
        }
    }
}
