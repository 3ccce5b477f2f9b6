using System;
using System.Collections.Generic;

namespace Deadwood.Internal
{
    /// <summary>A population's agents, in the order in which they tick. It is public only for generated code.</summary>
    public sealed class Crowd
    {
        public readonly Agent[] Agents;

        /// <summary>An array for each type of owner that has been asked for.</summary>
        private readonly List<Array> owners = new List<Array>();

        internal Crowd(Agent[] agents) => Agents = agents;

        /// <summary>
        /// The owner of each agent, if it has this type. Mono takes as long for a cast in generic code as for a leaf.
        /// </summary>
        public TOwner[] Owners<TOwner>()
        {
            for (int i = 0; i < owners.Count; i++)
            {
                if (owners[i].GetType() == typeof(TOwner[])) return (TOwner[])owners[i];
            }
            TOwner[] all = Array.ConvertAll(Agents, agent => agent.Owner is TOwner owner ? owner : default(TOwner));
            owners.Add(all);
            return all;
        }
    }
}
