using System;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

// These are public only for GameTrees.cs. Games should not use them, and any release may change them.
namespace Deadwood.Internal
{
    /// <summary>What the source file that an export generates implements.</summary>
    public abstract class ExportedTrees
    {
        /// <summary>
        /// The fingerprint that a tree had when the source was written; null if there was no such tree.
        /// </summary>
        public abstract int? Fingerprint(string tree);

        /// <summary>Null for a tree that was too large.</summary>
        public abstract GeneratedCode Load(string tree, CodeLink link);

        /// <summary>Has the trees that are loaded with these bindings run on this source.</summary>
        public void AddTo(Bindings bindings) => bindings.Exported = this;
    }

    /// <summary>
    /// The source for one tree. It does what the interpreter does for an agent with no watcher.
    /// </summary>
    public abstract class GeneratedCode
    {
        /// <summary>Not a constant, which Mono's compiler would drop from a sum although -0 + 0 is 0.</summary>
        protected static readonly double Zero = Math.Abs(0.0);

        /// <summary>The flags of the nodes that it has a method for.</summary>
        internal readonly int[] Nodes;

        private readonly Program program;
        private readonly Caller caller;

        protected GeneratedCode(CodeLink link, int[] nodes)
        {
            program = link.Program;
            caller = link.Caller;
            Nodes = nodes;
            Original = this;
        }

        /// <summary>What its agents have as their code: itself, unless it is another thread's copy.</summary>
        protected GeneratedCode Original { get; private set; }

        protected bool HasInboxes => program.Inboxes.Length > 0;

        /// <summary>The same code with calls of its own, for another thread.</summary>
        internal GeneratedCode Copy()
        {
            GeneratedCode copy = program.Linker.Game.Exported.Load(program.Data.Tree, new CodeLink(program));
            copy.Original = this;
            return copy;
        }

        /// <summary>Ticks one of the nodes that it has a method for, named by its flag.</summary>
        internal Status TickOne(int node, Run run)
        {
            Run outer = caller.Enter(run);
            try { return Tick(node, run); }
            finally { caller.Leave(outer); }
        }

        /// <summary>Ticks the agents in a range, and returns the index of the first that it cannot tick.</summary>
        internal int TickAgents(Run run, Crowd crowd, int from, int to)
        {
            Run outer = caller.Enter(run);
            try { return TickAll(run, crowd, from, to); }
            finally { caller.Leave(outer); }
        }

        protected abstract Status Tick(int node, Run run);

        protected abstract int TickAll(Run run, Crowd crowd, int from, int to);

        protected static void OpenInboxes(Agent agent) => agent.OpenInboxes();

        protected static void CloseInboxes(Agent agent) => agent.CloseInboxes();

        protected Status TickNode(int flag, Run run) => program.NodeAt(flag).Tick(run);

        protected Status TickRest(int flag, Run run, int first, Status goOn) =>
            program.NodeAt(flag).TickInTurn(run, first, goOn);

        protected void HaltNode(int flag, Run run) => program.NodeAt(flag).Halt(run);

        protected void HaltChildren(int flag, Run run) => program.NodeAt(flag).HaltChildren(run);

        protected int RunningChild(int flag, Run run) => program.NodeAt(flag).RunningChild(run);

        protected Status FailNode(int flag, Run run, Exception thrown) => program.NodeAt(flag).Fail(run, thrown);

        protected static void MarkPreemptible(Run run, int flag) => run.MarkPreemptible(flag);

        /// <summary>Keeps what a task threw, while generated code goes down to that task again from the root.</summary>
        protected static void KeepFault(Run run, Exception thrown)
        {
            run.IsReplaying = true;
            run.KeptFault = ExceptionDispatchInfo.Capture(thrown);
        }

        /// <summary>Ends a replay: gives the status that was kept, or throws what was.</summary>
        protected static Status TakeResult(Run run)
        {
            run.IsReplaying = false;
            ExceptionDispatchInfo fault = run.KeptFault;
            if (fault == null) return run.KeptResult;
            run.KeptFault = null;
            fault.Throw();
            return Status.Failure;
        }

        protected static int StartRound(Run run, int index) => run.StartRound(index);

        protected static void EndRound(Run run, int outer) => run.Round = outer;

        /// <summary>Gives a number or, if it is NaN, throws as the op that checks it does.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        protected static double Checked(double number, LinkedOp check) => Expressions.Checked(number, check.Op);

        protected static double Min(double a, double b) => Numbers.Min(a, b);

        protected static double Max(double a, double b) => Numbers.Max(a, b);

        protected static double Length(double x, double y, double z) => Numbers.Length(x, y, z);

        protected static double Micros(double seconds) => Numbers.Micros(seconds);
    }
}
