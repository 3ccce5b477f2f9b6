using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>Connects the names that a game declares to its code.</summary>
    public abstract class Bindings
    {
        internal readonly Dictionary<string, Func<Site, Node>> Nodes = new Dictionary<string, Func<Site, Node>>();
        internal readonly Dictionary<string, string> Kinds = new Dictionary<string, string>();
        internal readonly Dictionary<string, CodeFactory> Functions = new Dictionary<string, CodeFactory>();
        internal readonly Dictionary<string, CodeFactory> Properties = new Dictionary<string, CodeFactory>();
    }

    /// <summary>
    /// Bindings for agents that control a <typeparamref name="TOwner"/>. Binding the name of a built-in node replaces
    /// it.
    /// </summary>
    public sealed class Bindings<TOwner> : Bindings
    {
        public Bindings<TOwner> Condition(string name, Func<Call<TOwner>, bool> code) => Leaf(name, "condition", code);

        /// <summary>An action that returns whether it succeeded.</summary>
        public Bindings<TOwner> Action(string name, Func<Call<TOwner>, bool> code) => Leaf(name, "action", code);

        /// <summary>
        /// A leaf that takes time. The same code serves every agent, so it keeps its run state in slots.
        /// </summary>
        public Bindings<TOwner> Task(
            string name,
            Func<Call<TOwner>, Status> tick,
            Func<Call<TOwner>, bool> canStart = null,
            Action<Call<TOwner>> start = null,
            Action<Call<TOwner>> halt = null,
            int slots = 0) => Add(name, "task", site =>
            {
                Call<TOwner> call = CallAt(site, slots);
                Action<Run> begin = run =>
                {
                    call.During(run).ClearSlots();
                    start?.Invoke(call);
                };
                return new TaskNode(
                    site,
                    run => tick(call.During(run)),
                    begin,
                    run => canStart == null || canStart(call.During(run)),
                    run => halt?.Invoke(call.During(run)));
            });

        /// <summary>A decorator or composite, or any node written as the built-in ones are.</summary>
        public Bindings<TOwner> Node(string name, Func<Site, Node> make) => Add(name, null, make);

        public Bindings<TOwner> Property(string name, Func<TOwner, Value> getter)
        {
            Properties[name] = use => run =>
            {
                object entity = FindEntity(run, use[0, run].Entity);
                return entity == null ? use.Blank : getter((TOwner)entity);
            };
            return this;
        }

        public Bindings<TOwner> Function(string name, Func<Call<TOwner>, Value> code)
        {
            Functions[name] = use =>
            {
                string[] names = use.Bundle.functions.First(each => each.name == name).parameters;
                var inputs = Enumerable.Range(0, names.Length).ToDictionary(i => names[i], i => use.Operands[i]);
                var call = new Call<TOwner>(RandomHash.Mix(use.Row.node, use.Row.draw), inputs);
                return run => code(call.During(run));
            };
            return this;
        }

        private static object FindEntity(Run run, int id)
        {
            if (id == run.Agent.Id) return run.Agent.Owner;
            return id == Value.None ? null : run.Host.FindEntity(id);
        }

        private static Call<TOwner> CallAt(Site site, int slots) => new Call<TOwner>(
            site.RandomId, site.Row.args.ToDictionary(each => each.name, each => site[each.name]), site, slots);

        private Bindings<TOwner> Leaf(string name, string kind, Func<Call<TOwner>, bool> code) =>
            Add(name, kind, site =>
            {
                Call<TOwner> call = CallAt(site, 0);
                return LambdaNode.Instant(site, run =>
                {
                    if (site.Row.takesOver) run.HaltPreempted();
                    return code(call.During(run));
                });
            });

        private Bindings<TOwner> Add(string name, string kind, Func<Site, Node> make)
        {
            Nodes[name] = make;
            Kinds[name] = kind;
            return this;
        }
    }
}
