namespace Deadwood
{
    /// <summary>What a run needs from the owner of the agents, which is a Population or a Life.</summary>
    internal interface IHost
    {
        Agent FindAgent(long id);

        /// <summary>The game's object for an entity, whose properties expressions read; null if it is gone.</summary>
        object FindEntity(long id);

        /// <summary>Whether it is no mistake to send an event to this id.</summary>
        bool MayReceive(long id);

        void Fault(Agent agent, NodeInfo node, string message);

        void Log(Agent agent, NodeInfo node, string message);

        /// <summary>The name is the state's label or, if it has none, its id.</summary>
        void StateEntered(Agent agent, NodeInfo state, string name);

        void EventSent(Agent agent, NodeInfo node, string name, long receiver, Value? value);
    }
}
