using System;
using System.Collections.Generic;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>The layout of the copy of a creature's variables that other creatures read.</summary>
    internal sealed class PublishedVariables
    {
        /// <summary>Where each of the project's variables is in a copy; null if this kind lacks it.</summary>
        public readonly Slot[] Slots;

        /// <summary>For each word and each reference of a copy, its index in the creature's own memory.</summary>
        private readonly int[] words, references;

        /// <summary>Takes the key of each of the project's variables, or null.</summary>
        public PublishedVariables(Slot[] keys)
        {
            List<int> ownWords = new List<int>(), ownReferences = new List<int>();
            Slots = Array.ConvertAll(keys, key =>
            {
                if (key == null) return null;
                bool isPoint = key.Type.Kind == TypeKind.Point;
                List<int> indexes = isPoint || key.Type.IsWord ? ownWords : ownReferences;
                var slot = new Slot(key.Type, indexes.Count);
                for (int i = 0; i < (isPoint ? 3 : 1); i++) indexes.Add(key.Index + i);
                return slot;
            });
            words = ownWords.ToArray();
            references = ownReferences.ToArray();
        }

        public Memory Blank() => new Memory(0, words.Length, references.Length);

        public void Copy(ref Memory own, ref Memory copy)
        {
            double[] from = own.Words, to = copy.Words;
            for (int i = 0; i < to.Length; i++) to[i] = from[words[i]];
            for (int i = 0; i < references.Length; i++)
            {
                // Storing a reference costs more than comparing it.
                object reference = own.References[references[i]];
                if (copy.References[i] != reference) copy.References[i] = reference;
            }
        }
    }
}
