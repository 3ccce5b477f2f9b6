namespace Deadwood.Internal
{
    /// <summary>A population's agents, in the order in which they tick. It is public only for generated code.</summary>
    public sealed class Crowd
    {
        internal readonly IdTable<Agent> Table = new IdTable<Agent>();

        internal Crowd() { }

        /// <summary>It may be longer than there are agents.</summary>
        public Agent[] Agents => Table.Items;

        /// <summary>
        /// The owner of each agent, if it has this type. Mono takes as long for a cast in generic code as for a leaf.
        /// </summary>
        public TOwner[] Owners<TOwner>() =>
            Table.FindColumn<TOwner>() ?? Table.AddColumn<TOwner>(agent => agent.Owner is TOwner ? agent.Owner : null);
    }
}
