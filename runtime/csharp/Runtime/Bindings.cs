using System;
using System.Collections.Generic;
using System.ComponentModel;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>A game's code for a node type.</summary>
    internal sealed class NodeBinding
    {
        /// <summary>What the code is written as; null if it does all of a node's work, whatever its kind.</summary>
        public NodeKind? Kind;

        public Func<Site, NodeCode> Make;

        /// <summary>What Bindings.TickWithNumber was given, if anything.</summary>
        public Delegate TickWithNumber;
    }

    /// <summary>Connects the names that a game declares to its code.</summary>
    public abstract class Bindings
    {
        internal readonly Dictionary<string, NodeBinding> Nodes = new Dictionary<string, NodeBinding>();
        internal readonly Dictionary<string, CodeFactory> Functions = new Dictionary<string, CodeFactory>();
        internal readonly Dictionary<string, CodeFactory> Properties = new Dictionary<string, CodeFactory>();

        /// <summary>The source that an export generated for the game's trees, if the game uses it.</summary>
        internal ExportedTrees Exported;

        /// <summary>Whether an object is of the type that this code takes.</summary>
        internal virtual bool IsOwner(object owner) => false;
    }

    /// <summary>
    /// Bindings for agents that control a <typeparamref name="TOwner"/>. Binding the name of a built-in leaf or
    /// decorator replaces it.
    /// </summary>
    public sealed class Bindings<TOwner> : Bindings
    {
        internal readonly Dictionary<string, Getter<TOwner>> Getters = new Dictionary<string, Getter<TOwner>>();

        public Bindings<TOwner> Condition(string name, Func<Call<TOwner>, bool> code) =>
            Instant(name, NodeKind.Condition, code);

        /// <summary>An action that returns whether it succeeded.</summary>
        public Bindings<TOwner> Action(string name, Func<Call<TOwner>, bool> code) =>
            Instant(name, NodeKind.Action, code);

        /// <summary>
        /// A leaf that takes time. The same code serves every agent, so it keeps its run state in slots.
        /// </summary>
        public Bindings<TOwner> Task(
            string name,
            Func<Call<TOwner>, Status> tick,
            Func<Call<TOwner>, bool> canStart = null,
            Action<Call<TOwner>> start = null,
            Action<Call<TOwner>> halt = null,
            int slots = 0)
        {
            Action<Call<TOwner>> startAfresh = call =>
            {
                for (int i = 0; i < slots; i++) call.SetSlot(i, 0);
                start?.Invoke(call);
            };
            return Add(name, NodeKind.Task, site =>
                new Leaf<TOwner>(CallSite.OfLeaf(site, slots), null, tick, canStart, slots == 0 ? start : startAfresh)
                    .Code(halt));
        }

        /// <summary>
        /// For GameNodes. Generated code may tick a task whose one argument is a number through this, which saves two
        /// calls. It must do the same as the tick that has just been bound.
        /// </summary>
        [EditorBrowsable(EditorBrowsableState.Never)]
        public Bindings<TOwner> TickWithNumber(string name, Func<Call<TOwner>, double, Status> tick)
        {
            Bundle.Named(Nodes, name, "task").TickWithNumber = tick;
            return this;
        }

        /// <summary>A decorator or composite, or any node whose code does all of its work.</summary>
        public Bindings<TOwner> Node(string name, Func<Site, Node> make) =>
            Add(name, null, site => Deadwood.Node.CodeOf(make, site));

        /// <summary>A property of type number, or of type entity as an id.</summary>
        public Bindings<TOwner> Property(string name, Func<TOwner, double> getter) =>
            Add(name, new Getter<TOwner> { Number = getter });

        public Bindings<TOwner> Property(string name, Func<TOwner, bool> getter) =>
            Add(name, new Getter<TOwner> { Bool = getter });

        /// <summary>A property of any type.</summary>
        public Bindings<TOwner> Property(string name, Func<TOwner, Value> getter) =>
            Add(name, new Getter<TOwner> { Any = getter });

        public Bindings<TOwner> Function(string name, Func<Call<TOwner>, Value> code)
        {
            Functions[name] = use =>
            {
                var call = new Call<TOwner>(CallSite.OfFunction(use));
                return run => use.Op.Returned(code(call.During(run)));
            };
            return this;
        }

        internal override bool IsOwner(object owner) => owner is TOwner;

        private Bindings<TOwner> Instant(string name, NodeKind kind, Func<Call<TOwner>, bool> code) =>
            Add(name, kind, site => new Leaf<TOwner>(CallSite.OfLeaf(site, 0), code).Code(null));

        private Bindings<TOwner> Add(string name, NodeKind? kind, Func<Site, NodeCode> make)
        {
            Nodes[name] = new NodeBinding { Kind = kind, Make = make };
            return this;
        }

        private Bindings<TOwner> Add(string name, Getter<TOwner> getter)
        {
            Getters[name] = getter;
            Properties[name] = getter.CodeFor;
            return this;
        }
    }
}
