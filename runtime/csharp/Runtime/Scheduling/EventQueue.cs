using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// The events that trees have sent, and the changes that they have ordered. They wait here so that no agent changes
    /// another during a tick.
    /// </summary>
    internal sealed class EventQueue
    {
        private readonly List<SentEvent> events = new List<SentEvent>();
        private readonly Queue<Change> orders = new Queue<Change>();

        public void Add(long to, string name, Value? value) =>
            events.Add(new SentEvent { To = to, Name = name, Value = value });

        /// <summary>If the change throws, that is a fault of the node.</summary>
        public void Order(Agent by, CompiledNode node, Action change) =>
            orders.Enqueue(new Change { By = by, Node = node, Make = change });

        /// <summary>Moves all of another queue to the end of this one.</summary>
        public void TakeOver(EventQueue other)
        {
            while (other.orders.Count > 0) orders.Enqueue(other.orders.Dequeue());
            events.AddRange(other.events);
            other.events.Clear();
        }

        public void Deliver(IHost host)
        {
            while (orders.Count > 0)
            {
                Change order = orders.Dequeue();
                try { order.Make(); }
                catch (Exception thrown) { order.Node.Report(host, order.By, thrown); }
            }
            foreach (SentEvent sent in events) host.FindAgent(sent.To)?.Post(sent.Name, sent.Value);
            events.Clear();
        }

        private struct SentEvent
        {
            public long To;
            public string Name;
            public Value? Value;
        }

        private struct Change
        {
            public Agent By;
            public CompiledNode Node;
            public Action Make;
        }
    }
}
