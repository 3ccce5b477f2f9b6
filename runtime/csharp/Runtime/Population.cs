using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// Agents that only run trees, ticked together in id order. For whole creatures, use a <see cref="Life"/>.
    /// </summary>
    public sealed class Population : IHost
    {
        private readonly SortedDictionary<int, Agent> agents = new SortedDictionary<int, Agent>();
        private readonly List<Agent> leaving = new List<Agent>();
        private readonly Run run;
        private Agent[] ordered;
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
            if (id < 0 || (agents.TryGetValue(id, out Agent holder) && !leaving.Contains(holder)))
                throw new ArgumentException($"The id {id} is negative, or taken.");
            ordered = null;
            return agents[id] = new Agent(id, owner, brain);
        }

        /// <summary>Halts an agent's running tasks and removes it: at once or, within a tick, when that ends.</summary>
        public void Remove(Agent agent)
        {
            leaving.Add(agent);
            if (!busy) Advance(Array.Empty<Agent>());
        }

        /// <summary>Ticks every agent once, at the game's time in seconds.</summary>
        public void Tick(double seconds)
        {
            if (busy) throw new InvalidOperationException("A leaf cannot tick its own population.");
            run.Tick = ticks++;
            run.Now = Numbers.Micros(seconds);
            Advance(ordered = ordered ?? agents.Values.ToArray());
        }

        Agent IHost.FindAgent(int id) => agents.TryGetValue(id, out Agent agent) ? agent : null;

        object IHost.FindEntity(int id) => FindEntity(id);

        void IHost.Fault(Agent agent, string message) => OnFault(message);

        void IHost.Log(Agent agent, string message) => OnLog(agent, message);

        void IHost.StateEntered(Agent agent, string name) { }

        void IHost.EventSent(Agent agent, string name, int receiver) { }

        private void Advance(Agent[] thinkers)
        {
            busy = true;
            try
            {
                foreach (Agent agent in thinkers)
                {
                    if (!leaving.Contains(agent)) run.Think(agent);
                }
                for (int i = 0; i < leaving.Count; i++)
                {
                    run.Halt(leaving[i]);
                    if (agents.TryGetValue(leaving[i].Id, out Agent held) && held == leaving[i]) agents.Remove(held.Id);
                    ordered = null;
                }
                leaving.Clear();
                run.Deliver();
            }
            finally { busy = false; }
        }
    }
}
