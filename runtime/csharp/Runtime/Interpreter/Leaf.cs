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

        internal Leaf<TOwner> At(CallSite site) => new Leaf<TOwner>(site, Test, Tick, CanStart, Start);

        /// <summary>What the interpreter calls.</summary>
        internal NodeCode Code(Action<Call<TOwner>> halt)
        {
            var code = new NodeCode { Leaf = this };
            if (Test != null) code.Tick = run => Test(Call.During(run)) ? Status.Success : Status.Failure;
            else code.Tick = run => Tick(Call.During(run));
            if (CanStart != null) code.CanStart = run => CanStart(Call.During(run));
            if (Start != null) code.Start = run => Start(Call.During(run));
            if (halt != null) code.Halt = run => halt(Call.During(run));
            return code;
        }
    }
}
