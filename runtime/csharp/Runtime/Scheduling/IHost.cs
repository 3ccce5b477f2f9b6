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

        void Fault(Agent agent, string message);

        void Log(Agent agent, string message);

        /// <summary>The name is the state's label or, if it has none, its id.</summary>
        void StateEntered(Agent agent, string name);

        void EventSent(Agent agent, string name, long receiver);
    }
}
