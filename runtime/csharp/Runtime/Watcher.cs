using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace Deadwood
{
    /// <summary>
    /// Is told what one agent's nodes do, for a game's own debugging. It must not change the agent, except by forcing a
    /// result.
    /// </summary>
    public abstract class Watcher
    {
        /// <summary>
        /// A node is about to be ticked. Return Success or Failure to force that result, or null to let it run.
        /// </summary>
        public virtual Status? Visiting(NodeInfo node, Run run) => null;

        /// <summary>
        /// The node's guards have been tested. If they did not admit it, it is about to be halted and to fail.
        /// </summary>
        public virtual void Guarded(NodeInfo node, Run run, bool entering, bool admitted) { }

        /// <summary>Says why a node does what it does, in the words of the editor's Why? panel.</summary>
        public virtual void Noted(NodeInfo node, Message why) { }

        /// <summary>A node has been ticked. One call follows each Visiting.</summary>
        public virtual void Returned(NodeInfo node, Run run, bool entering, Status status) { }

        /// <summary>A running node has been stopped before it finished.</summary>
        public virtual void Halted(NodeInfo node, Run run) { }
    }

    /// <summary>Which node of which file a compiled node is.</summary>
    public sealed class NodeInfo
    {
        /// <summary>The node as its bundle has it. It is set once, by the reader.</summary>
        internal NodeData Data;

        private readonly string label;

        internal NodeInfo(string scope, string parent, string file, string type, string id, string label)
        {
            Path = PathOf(scope, id);
            Parent = parent;
            File = file;
            Type = type;
            Id = id;
            this.label = label;
        }

        /// <summary>
        /// Unique in the program: the ids of the subtree nodes above it, then its own, joined by slashes.
        /// </summary>
        public string Path { get; }

        /// <summary>The path of the node above; empty for the root.</summary>
        public string Parent { get; }

        public string File { get; }

        public string Id { get; }

        public string Type { get; }

        /// <summary>Its label, or else its type.</summary>
        public override string ToString() => string.IsNullOrWhiteSpace(label) ? Type : label;

        /// <summary>
        /// The path of a node or a key inside the subtree node at a scope, which is empty at the top.
        /// </summary>
        internal static string PathOf(string scope, string id)
        {
            string step = id.Replace("~", "~0").Replace("/", "~1");
            return scope.Length == 0 ? step : scope + "/" + step;
        }
    }

    /// <summary>A sentence for a person, kept apart from its values so that a game can translate it.</summary>
    public sealed class Message
    {
        private static readonly Regex Place = new Regex(@"\{([0-9])}");

        internal Message(string template, params object[] parts)
        {
            Template = template;
            Parts = parts;
        }

        /// <summary>English text in which {0}, {1}... stand for the values.</summary>
        public string Template { get; }

        /// <summary>Each is a string, a NodeInfo or another Message.</summary>
        public IReadOnlyList<object> Values =>
            Array.ConvertAll(Parts, part => part is ShownValue ? part.ToString() : part);

        /// <summary>As Values, except that a tree's value is still a ShownValue.</summary>
        internal object[] Parts { get; }

        /// <summary>The template, with the values filled in.</summary>
        public override string ToString() => Place.Replace(Template, place =>
        {
            int index = place.Groups[1].Value[0] - '0';
            return index < Parts.Length ? Parts[index].ToString() : place.Value;
        });
    }

    /// <summary>
    /// A tree's value in a message. It keeps its type, so that a debugger can put a creature's name in place of an id.
    /// </summary>
    internal sealed class ShownValue
    {
        public readonly DataType Type;
        public readonly Value Value;

        public ShownValue(DataType type, Value value)
        {
            Type = type;
            Value = value;
        }

        public override string ToString() => Type.Format(Value);
    }
}
