using System.Collections.Generic;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// A program as a bundle holds it. It may extend another, so that a brain is stored and linked once however many
    /// creatures have it.
    /// </summary>
    internal sealed class ProgramData
    {
        /// <summary>The name of the tree whose root it has; empty if it has no tree of its own.</summary>
        public string Tree;

        /// <summary>Tells whether generated source was made from that tree as it is now.</summary>
        public int Fingerprint;

        public ProgramData Base;

        /// <summary>Null if it is that of the base.</summary>
        public NodeData Root;

        /// <summary>The trees that it adds which run to their end at once, by path.</summary>
        public Dictionary<string, NodeData> InstantTrees;

        /// <summary>The built-in functions that it uses and that are made of ops, which a game cannot bind.</summary>
        public string[] InlinedFunctions;

        /* These three include the base's. */
        public Dictionary<string, Slot> Keys;
        public Dictionary<string, Inbox> Inboxes;
        public Memory Start;

        /// <summary>The name of a variable among the keys.</summary>
        public static string VariablePath(string name) => NodeInfo.PathOf("~", name);

        public static bool IsVariablePath(string path) => path.StartsWith("~/", System.StringComparison.Ordinal);

        /// <summary>The path below which an instant tree's nodes and keys are named.</summary>
        public static string InstantTreePath(string name) => "~~" + NodeInfo.PathOf("", name);
    }

    /// <summary>What becomes of an event that finds another of its name still waiting.</summary>
    internal enum Delivery
    {
        /// <summary>It waits its turn, and each lasts for one tick.</summary>
        All,

        /// <summary>It takes the other's place.</summary>
        Latest,

        /// <summary>It waits its turn, and each arrives in every tick until the tree has read it.</summary>
        UntilRead
    }

    /// <summary>
    /// Where an event reaches an agent. It is posted between ticks, and has arrived throughout the next one.
    /// </summary>
    internal sealed class Inbox
    {
        /// <summary>Flags. For an event that waits until it is read, the ops that read it turn the first off.</summary>
        public int Posted, Arrived;
        public Delivery Delivery;

        /// <summary>Null if the event carries nothing.</summary>
        public Slot PostedValue, Value;
    }
}
