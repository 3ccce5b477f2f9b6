using System;

namespace Deadwood.Internal
{
    /// <summary>
    /// A game's condition, action or task at one node. It is public only so that generated code can call the game's
    /// delegates itself.
    /// </summary>
    public sealed class Leaf<TOwner>
    {
        /// <summary>A condition or an action; null for a task.</summary>
        public readonly Func<Call<TOwner>, bool> Test;

        /// <summary>A task's tick; null for any other leaf.</summary>
        public readonly Func<Call<TOwner>, Status> Tick;

        /// <summary>Null if a task can always start.</summary>
        public readonly Func<Call<TOwner>, bool> CanStart;

        /// <summary>Null if starting a task does nothing.</summary>
        public readonly Action<Call<TOwner>> Start;

        public readonly Call<TOwner> Call;

        /// <summary>The same as Tick, given the task's one number; null if the game has no such form.</summary>
        public Func<Call<TOwner>, double, Status> TickWithNumber;

        internal readonly CallSite Site;

        internal Leaf(
            CallSite site, Func<Call<TOwner>, bool> test, Func<Call<TOwner>, Status> tick = null,
            Func<Call<TOwner>, bool> canStart = null, Action<Call<TOwner>> start = null)
        {
            Site = site;
            Call = new Call<TOwner>(site);
            Test = test;
            Tick = tick;
            CanStart = canStart;
            Start = start;
        }

        /// <summary>Drops the state object of a task that has given success or failure, and returns that.</summary>
        public Status End(Agent agent, Status result)
        {
            agent.SetState(Site.Path, null);
            return result;
        }

        internal Leaf<TOwner> At(CallSite site) => new Leaf<TOwner>(site, Test, Tick, CanStart, Start);

        /// <summary>What the interpreter calls.</summary>
        internal NodeCode Code(
            Action<Call<TOwner>> halt = null, Action<Call<TOwner>> loaded = null, Action<Call<TOwner>> reloaded = null)
        {
            var code = new NodeCode { Leaf = this };
            if (Test != null) code.Tick = run => Test(Call.During(run)) ? Status.Success : Status.Failure;
            else code.Tick = TickTask;
            if (CanStart != null) code.CanStart = run => CanStart(Call.During(run));
            if (Start != null) code.Start = run => Start(Call.During(run));
            code.Halt = run =>
            {
                try { halt?.Invoke(Call.During(run)); }
                finally { End(run.Current, Status.Failure); }
            };
            code.Resume = (run, why) => (why == Resumption.Loaded ? loaded : reloaded)?.Invoke(Call.During(run));
            return code;
        }

        private Status TickTask(Run run)
        {
            Status status = Tick(Call.During(run));
            return status == Status.Running ? status : End(run.Current, status);
        }
    }
}
