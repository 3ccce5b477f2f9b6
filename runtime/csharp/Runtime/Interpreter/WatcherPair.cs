namespace Deadwood
{
    /// <summary>Tells two watchers in turn. If both force a result, that of the first holds.</summary>
    internal sealed class WatcherPair : Watcher
    {
        private readonly Watcher first, second;

        private WatcherPair(Watcher first, Watcher second)
        {
            this.first = first;
            this.second = second;
        }

        /// <summary>Either may be null.</summary>
        public static Watcher Of(Watcher first, Watcher second) =>
            first != null && second != null ? new WatcherPair(first, second) : first ?? second;

        public override Status? Visiting(NodeInfo node, Run run)
        {
            Status? forced = first.Visiting(node, run), other = second.Visiting(node, run);
            return forced ?? other;
        }

        public override void Guarded(NodeInfo node, Run run, bool entering, bool admitted)
        {
            first.Guarded(node, run, entering, admitted);
            second.Guarded(node, run, entering, admitted);
        }

        public override void Noted(NodeInfo node, Message why)
        {
            first.Noted(node, why);
            second.Noted(node, why);
        }

        public override void Returned(NodeInfo node, Run run, bool entering, Status status)
        {
            first.Returned(node, run, entering, status);
            second.Returned(node, run, entering, status);
        }

        public override void Halted(NodeInfo node, Run run)
        {
            first.Halted(node, run);
            second.Halted(node, run);
        }
    }
}
