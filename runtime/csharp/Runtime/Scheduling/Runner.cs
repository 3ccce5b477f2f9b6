using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// The runs in which the agents of a Population or a Life tick: its own, and one for each shared part.
    /// </summary>
    internal sealed class Runner
    {
        /// <summary>The run of the game's own thread.</summary>
        public readonly Run Main;

        /// <summary>Fewer agents than this are not worth waking a thread for.</summary>
        private const int SmallestPart = 256;

        /// <summary>More parts than threads, so that one that is done early helps the others.</summary>
        private const int PartsAThread = 4;

        /// <summary>The host of the part that this thread is ticking, if it is.</summary>
        [ThreadStatic] private static WaitingHost partOfThisThread;

        private readonly List<Run> helpers = new List<Run>();
        private ParallelOptions threads = new ParallelOptions { MaxDegreeOfParallelism = 1 };

        public Runner(int seed, IHost host) => Main = new Run(seed, host);

        public void UseThreads(TaskScheduler scheduler, int count)
        {
            if (scheduler == null) throw new ArgumentNullException(nameof(scheduler));
            if (count < 1) throw new ArgumentException($"There must be at least one thread, not {count}.");
            threads = new ParallelOptions { TaskScheduler = scheduler, MaxDegreeOfParallelism = count };
        }

        public bool IsBusyWith(Agent agent)
        {
            foreach (Run helper in helpers)
            {
                if (helper.IsBusyWith(agent)) return true;
            }
            return Main.IsBusyWith(agent);
        }

        /// <summary>
        /// From a leaf on one of several threads, keeps some work for the game's thread, which does it in the agents'
        /// order, and returns true.
        /// </summary>
        public bool Postpone(Action work)
        {
            if (partOfThisThread?.Host != Main.Host) return false;
            partOfThisThread.Reports.Enqueue(work);
            return true;
        }

        /// <summary>Lets go of the threads' copies of programs that may no longer be used.</summary>
        public void ForgetPrograms() => helpers.Clear();

        /// <summary>
        /// Runs a job on ranges of so many agents. What they send and report reaches the main run in the agents' order.
        /// </summary>
        public void Share(int count, Action<Run, int, int> job)
        {
            int most = threads.MaxDegreeOfParallelism;
            int parts = most == 1 ? 1 : (int)Math.Min((long)most * PartsAThread, count / SmallestPart);
            if (parts <= 1) job(Main, 0, count);
            else ShareAmong(parts, count, job);
        }

        private void ShareAmong(int parts, long count, Action<Run, int, int> job)
        {
            while (helpers.Count < parts)
                helpers.Add(new Run(Main.Seed, new WaitingHost(Main.Host)) { Copies = new ThreadCopies() });
            Parallel.For(0, parts, threads, part =>
            {
                helpers[part].Seed = Main.Seed;
                helpers[part].Clock = Main.Clock;
                WaitingHost outer = partOfThisThread;
                partOfThisThread = (WaitingHost)helpers[part].Host;
                try { job(helpers[part], (int)(count * part / parts), (int)(count * (part + 1) / parts)); }
                finally { partOfThisThread = outer; }
            });
            foreach (Run helper in helpers)
            {
                Main.Queue.TakeOver(helper.Queue);
                ((WaitingHost)helper.Host).PassOn();
            }
        }

        /// <summary>Keeps what a thread reports until the game's thread passes it on.</summary>
        private sealed class WaitingHost : IHost
        {
            public readonly IHost Host;
            public readonly Queue<Action> Reports = new Queue<Action>();

            public WaitingHost(IHost host) => Host = host;

            public Agent FindAgent(long id) => Host.FindAgent(id);

            public object FindEntity(long id) => Host.FindEntity(id);

            public bool MayReceive(long id) => Host.MayReceive(id);

            public void Fault(Agent agent, NodeInfo node, string message) =>
                Reports.Enqueue(() => Host.Fault(agent, node, message));

            public void Log(Agent agent, NodeInfo node, string message) =>
                Reports.Enqueue(() => Host.Log(agent, node, message));

            public void StateEntered(Agent agent, NodeInfo state, string name) =>
                Reports.Enqueue(() => Host.StateEntered(agent, state, name));

            public void EventSent(Agent agent, NodeInfo node, string name, long receiver, Value? value) =>
                Reports.Enqueue(() => Host.EventSent(agent, node, name, receiver, value));

            public void PassOn()
            {
                while (Reports.Count > 0) Reports.Dequeue()();
            }
        }
    }

    /// <summary>
    /// A thread's own copies of what holds the run that is under way. A Call has that in a field, since a thread-local
    /// one would slow every leaf down.
    /// </summary>
    internal sealed class ThreadCopies
    {
        private readonly Dictionary<object, object> copies = new Dictionary<object, object>();

        public GeneratedCode Of(GeneratedCode code)
        {
            if (code == null) return null;
            if (!copies.TryGetValue(code, out object copy)) copies[code] = copy = code.Copy();
            return (GeneratedCode)copy;
        }

        public Call<TOwner> Of<TOwner>(Call<TOwner> call, Run run)
        {
            if (copies.TryGetValue(call, out object known)) return (Call<TOwner>)known;
            var copy = new Call<TOwner>(call.Site.With(new Caller { Run = run }, Array.Empty<NumberArgument>()));
            copies[call] = copy;
            return copy;
        }
    }
}
