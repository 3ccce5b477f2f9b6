using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// Agents that only run trees, ticked together in id order. For whole creatures, use a <see cref="Life"/>.
    /// </summary>
    public sealed class Population : IHost
    {
        /// <summary>Unlike a tree, a list has the collector lay agents out in the order in which they tick.</summary>
        private readonly SortedList<int, Agent> agents = new SortedList<int, Agent>();

        /// <summary>The removals and reloads that wait for the end of the tick.</summary>
        private readonly Queue<Action> afterwards = new Queue<Action>();
        private readonly Run run;
        private Crowd ordered;
        private int ticks;
        private bool busy;

        public Population(int seed)
        {
            run = new Run(seed, this);
            FindEntity = id => agents.TryGetValue(id, out Agent agent) ? agent.Owner : null;
        }

        /// <summary>Called when a game's code has thrown. The node has failed, and the tick goes on.</summary>
        public Action<string> OnFault { get; set; } = Console.Error.WriteLine;

        public Action<Agent, string> OnLog { get; set; } =
            (agent, message) => Console.WriteLine($"agent {agent.Id}: {message}");

        /// <summary>Finds an entity, for a game in which not every entity is one of these agents.</summary>
        public Func<int, object> FindEntity { get; set; }

        /// <summary>
        /// Adds an agent, which is first ticked in the next tick. Its id may be that of one that is being removed.
        /// </summary>
        public Agent Add(int id, object owner, Program brain)
        {
            if (id < 0 || (agents.TryGetValue(id, out Agent holder) && !holder.IsLeaving))
                throw new ArgumentException($"The id {id} is negative, or taken.");
            ordered = null;
            return agents[id] = new Agent(id, owner, brain);
        }

        /// <summary>Halts an agent's running tasks and removes it: at once or, within a tick, when that ends.</summary>
        public void Remove(Agent agent)
        {
            agent.IsLeaving = true;
            Perform(() =>
            {
                run.Halt(agent);
                if (agents.TryGetValue(agent.Id, out Agent held) && held == agent) agents.Remove(agent.Id);
                ordered = null;
            });
        }

        /// <summary>
        /// Moves every agent of one program to an edited one: at once or, within a tick, when that ends. Keys and nodes
        /// keep their state by name. Running nodes that do not survive the edit are halted.
        /// </summary>
        public void Reload(Program old, Program edited)
        {
            if (edited == null) throw new ArgumentNullException(nameof(edited));
            Perform(() =>
            {
                foreach (Agent agent in agents.Values.Where(each => each.Program == old).ToArray())
                    NamedState.Reload(agent, edited, run);
            });
        }

        /// <summary>Ticks every agent once, at the game's time in seconds.</summary>
        public void Tick(double seconds)
        {
            if (busy) throw new InvalidOperationException("A leaf cannot tick its own population.");
            run.Tick = ticks++;
            run.Now = Numbers.Micros(seconds);
            Advance(ordered = ordered ?? new Crowd(agents.Values.ToArray()));
        }

        Agent IHost.FindAgent(int id) => agents.TryGetValue(id, out Agent agent) ? agent : null;

        object IHost.FindEntity(int id) => FindEntity(id);

        void IHost.Fault(Agent agent, string message) => OnFault(message);

        void IHost.Log(Agent agent, string message) => OnLog(agent, message);

        void IHost.StateEntered(Agent agent, string name) { }

        void IHost.EventSent(Agent agent, string name, int receiver) { }

        private void Perform(Action change)
        {
            afterwards.Enqueue(change);
            if (!busy) Advance(null);
        }

        private void Advance(Crowd thinkers)
        {
            busy = true;
            try
            {
                if (thinkers != null) run.Think(thinkers);
                while (afterwards.Count > 0) afterwards.Dequeue()();
                run.Deliver();
            }
            finally { busy = false; }
        }
    }
}
