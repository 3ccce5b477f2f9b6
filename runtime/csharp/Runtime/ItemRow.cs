using System;

namespace Deadwood
{
    /// <summary>A kind of item, as its file describes it.</summary>
    [Serializable]
    public sealed class ItemRow
    {
        public string name, id, slot;
        public string[] tags;
        public double rank, durability, lifeSpan;
        public Modifier[] modifiers;
    }

    /// <summary>A change to an attribute. The operation is add, multiplyBase or multiplyTotal.</summary>
    [Serializable]
    public sealed class Modifier
    {
        public string name, attribute, operation;
        public double amount;
    }
}
