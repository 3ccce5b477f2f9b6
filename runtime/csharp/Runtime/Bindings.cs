using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Threading;
using System.Threading.Tasks;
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
        internal Dictionary<string, NodeBinding> Nodes = new Dictionary<string, NodeBinding>();
        internal Dictionary<string, CodeFactory> Functions = new Dictionary<string, CodeFactory>();
        internal Dictionary<string, CodeFactory> Properties = new Dictionary<string, CodeFactory>();

        /// <summary>The source that an export generated for the game's trees, if the game uses it.</summary>
        internal ExportedTrees Exported;

        internal GameValues Values = new GameValues();

        /// <summary>What World was given; null if nothing.</summary>
        internal GameWorld Surroundings;

        /// <summary>Bindings that later changes to these do not reach.</summary>
        internal virtual Bindings Copy()
        {
            var copy = (Bindings)MemberwiseClone();
            copy.Nodes = new Dictionary<string, NodeBinding>(Nodes);
            copy.Functions = new Dictionary<string, CodeFactory>(Functions);
            copy.Properties = new Dictionary<string, CodeFactory>(Properties);
            return copy;
        }

        /// <summary>Whether an object is of the type that this code takes.</summary>
        internal virtual bool IsOwner(object owner) => false;
    }

    /// <summary>
    /// Bindings for agents that control a <typeparamref name="TOwner"/>. Binding the name of a built-in leaf or
    /// decorator replaces it.
    /// </summary>
    public sealed class Bindings<TOwner> : Bindings
    {
        internal Dictionary<string, Getter<TOwner>> Getters = new Dictionary<string, Getter<TOwner>>();

        public Bindings<TOwner> Condition(string name, Func<Call<TOwner>, bool> code) =>
            Instant(name, NodeKind.Condition, code);

        /// <summary>An action that returns whether it succeeded.</summary>
        public Bindings<TOwner> Action(string name, Func<Call<TOwner>, bool> code) =>
            Instant(name, NodeKind.Action, code);

        /// <summary>
        /// A leaf that takes time. The same code serves every agent, so it keeps its run state in slots or in a
        /// state object. If it was running in a save, <paramref name="loaded"/> is called before its next tick: ask the
        /// game again for what it was waiting for. After a reload, <paramref name="reloaded"/> is.
        /// </summary>
        public Bindings<TOwner> Task(
            string name,
            Func<Call<TOwner>, Status> tick,
            Func<Call<TOwner>, bool> canStart = null,
            Action<Call<TOwner>> start = null,
            Action<Call<TOwner>> halt = null,
            int slots = 0,
            Action<Call<TOwner>> loaded = null,
            Action<Call<TOwner>> reloaded = null)
        {
            Action<Call<TOwner>> startAfresh = call =>
            {
                for (int i = 0; i < slots; i++) call.SetSlot(i, 0);
                call.SetState(null);
                start?.Invoke(call);
            };
            if (slots == 0 && start == null) startAfresh = null;
            return Add(name, NodeKind.Task, site =>
                new Leaf<TOwner>(CallSite.OfLeaf(site, slots), null, tick, canStart, startAfresh)
                    .Code(halt, loaded, reloaded));
        }

        /// <summary>A leaf that waits for a .NET task, and succeeds if that gives true.</summary>
        public Bindings<TOwner> AsyncTask(string name, Func<Call<TOwner>, CancellationToken, Task<bool>> start) =>
            AsyncTask(name, start, (call, succeeded) => succeeded);

        /// <summary>
        /// A leaf that starts a .NET task, and runs until that is done. One that throws is a fault, and one that is
        /// cancelled is a failure. A halt cancels the token, and after a load the task is started again. Use the call
        /// only before the first await: <paramref name="finish"/> gets the result within a tick, so it can set outputs,
        /// and returns whether the leaf succeeded.
        /// </summary>
        public Bindings<TOwner> AsyncTask<T>(
            string name, Func<Call<TOwner>, CancellationToken, Task<T>> start, Func<Call<TOwner>, T, bool> finish)
        {
            var leaf = new AsyncLeaf<TOwner, T>(start, finish);
            return Task(name, leaf.Tick, null, leaf.Start, AsyncLeaf<TOwner, T>.Halt, 0, leaf.Start, leaf.Reloaded);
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

        /// <summary>A property of type number, or of type entity as an id below 2^53.</summary>
        public Bindings<TOwner> Property(string name, Func<TOwner, double> getter) =>
            Add(name, new Getter<TOwner> { Number = getter });

        public Bindings<TOwner> Property(string name, Func<TOwner, bool> getter) =>
            Add(name, new Getter<TOwner> { Bool = getter });

        /// <summary>A property of type entity, as an id of any size or Value.None.</summary>
        public Bindings<TOwner> EntityProperty(string name, Func<TOwner, long> getter) =>
            Add(name, new Getter<TOwner> { Any = owner => getter(owner) });

        /// <summary>A property of any type.</summary>
        public Bindings<TOwner> Property(string name, Func<TOwner, Value> getter) =>
            Add(name, new Getter<TOwner> { Any = getter });

        public Bindings<TOwner> Function(string name, Func<Call<TOwner>, Value> code)
        {
            Functions[name] = use =>
            {
                var call = new Call<TOwner>(CallSite.OfFunction(use));
                return run => use.Op.Returned(code(call.During(run)), use.Values);
            };
            return this;
        }

        /// <summary>
        /// Binds a type of the game's own to its class, and to the codec that writes its values in snapshots and saves.
        /// A leaf's state object of this class is saved too, so a type for that alone needs no declaration.
        /// </summary>
        public Bindings<TOwner> Type<T>(string name, Func<T, string> encode, Func<string, T> decode)
        {
            Values = Values.With(new GameType(name, typeof(T), value => encode((T)value), text => decode(text)));
            return this;
        }

        /// <summary>
        /// Gives the world verbs, such as moveTo and findNearest, the game's world. A Life has its own.
        /// </summary>
        public Bindings<TOwner> World(GameWorld world)
        {
            Surroundings = world.Copy();
            return this;
        }

        internal override Bindings Copy()
        {
            var copy = (Bindings<TOwner>)base.Copy();
            copy.Getters = new Dictionary<string, Getter<TOwner>>(Getters);
            return copy;
        }

        internal override bool IsOwner(object owner) => owner is TOwner;

        private Bindings<TOwner> Instant(string name, NodeKind kind, Func<Call<TOwner>, bool> code) =>
            Add(name, kind, site => new Leaf<TOwner>(CallSite.OfLeaf(site, 0), code).Code());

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
