using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// A list that its thread uses again once it is disposed of, so that a tick allocates nothing. One that is never
    /// disposed of is an ordinary list.
    /// </summary>
    internal sealed class Scratch<T> : List<T>, IDisposable
    {
        [ThreadStatic] private static Stack<Scratch<T>> spare;

        public static Scratch<T> Take()
        {
            spare = spare ?? new Stack<Scratch<T>>();
            return spare.Count > 0 ? spare.Pop() : new Scratch<T>();
        }

        public void Dispose()
        {
            Clear();
            spare.Push(this);
        }
    }
}
