namespace Deadwood
{
    /// <summary>How a walk is going.</summary>
    public enum WalkProgress
    {
        /// <summary>The path is still being found.</summary>
        Pending,
        Moving,

        /// <summary>
        /// The node succeeds. It also does so by itself, once the walker is within the request's distance.
        /// </summary>
        Arrived,

        /// <summary>There is no path, or no longer. The node fails.</summary>
        Failed
    }

    /// <summary>Where to walk.</summary>
    public struct WalkRequest
    {
        public WalkRequest(Point to, long target, double speed, double within, Route route)
        {
            To = to;
            Target = target;
            Speed = speed;
            Within = within;
            Route = route;
        }

        /// <summary>Where the goal is at the time of the request.</summary>
        public Point To { get; }

        /// <summary>The id of the entity to follow, or Value.None. There is no new request when it moves.</summary>
        public long Target { get; }

        /// <summary>In metres a second.</summary>
        public double Speed { get; }

        /// <summary>How close the walker must get, in metres.</summary>
        public double Within { get; }

        public Route Route { get; }
    }

    /// <summary>
    /// A game's pathfinding and walking. moveTo requests a walk, polls it each time that its agent thinks, and stops
    /// it. The game moves the walker meanwhile. Trees call these methods while they tick, each for its own walker.
    /// </summary>
    public abstract class GameNavigation
    {
        /// <summary>
        /// Starts a walk, in place of any other of this walker. It need not find the path at once. It is called again
        /// if a part of the request changes, though not while the walk is pending, and after a load or a pause.
        /// </summary>
        public abstract void Request(long walker, WalkRequest request);

        /// <summary>Says how the walker's latest request is going. It is first called straight after Request.</summary>
        public abstract WalkProgress Poll(long walker);

        /// <summary>
        /// Ends the walk: the walker has arrived or failed, or has been interrupted, paused or removed.
        /// </summary>
        public abstract void Stop(long walker);

        /// <summary>
        /// Whether the walker could get to a place, for pickPoint and canReach(). A quick guess will do.
        /// </summary>
        public virtual bool CanReach(long walker, Point to, Route route) => true;

        /// <summary>How many metres the walker would walk, from where it is to a place that it can reach.</summary>
        public virtual double PathLength(long walker, Point from, Point to) => from.DistanceTo(to);

        /// <summary>The closed door that has stopped the walker, or nowhere.</summary>
        public virtual Point Obstacle(long walker) => Point.Nowhere;
    }
}
