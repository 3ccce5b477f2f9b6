namespace Deadwood
{
    /// <summary>
    /// What an agent has requested from a game's navigation. It is not saved: the node requests it again.
    /// </summary>
    internal sealed class Walk
    {
        private readonly long walker;
        private GameWorld game;

        /// <summary>The path of the node that has requested it; null while the agent does not walk.</summary>
        private string node;
        private WalkRequest request;
        private bool isPending;

        public Walk(long walker) => this.walker = walker;

        /// <summary>Requests a walk unless it is under way, and polls it.</summary>
        public WalkProgress Advance(GameWorld world, string asking, WalkRequest wanted)
        {
            if (node != asking || game.Navigation != world.Navigation || !Serves(wanted))
            {
                game = world;
                node = asking;
                request = wanted;
                isPending = false;
                game.Navigation.Request(walker, wanted);
            }
            WalkProgress progress = game.Navigation.Poll(walker);
            isPending = progress == WalkProgress.Pending;
            return progress;
        }

        /// <summary>Stops it, if this node has requested it.</summary>
        public void End(string asking)
        {
            if (node == asking) Stop();
        }

        public void Stop()
        {
            if (node == null) return;
            node = null;
            game.Navigation.Stop(walker);
        }

        /// <summary>The agent's state is being replaced. The game may have replaced its own entities already.</summary>
        public void Abandon()
        {
            if (node != null && game.Positions.Position(walker).IsSomewhere) Stop();
            node = null;
        }

        /// <summary>
        /// A pending request stands. If each step of a moving goal replaced it, no path would be found.
        /// </summary>
        private bool Serves(WalkRequest wanted)
        {
            if (wanted.Target != request.Target) return false;
            bool sameGoal = wanted.Target != Value.None || wanted.To.DistanceTo(request.To) == 0;
            return isPending
                || (sameGoal && wanted.Speed == request.Speed && wanted.Within == request.Within
                    && wanted.Route == request.Route);
        }
    }
}
