using System;

namespace Deadwood
{
    /// <summary>
    /// The code of a node that is not made of ops alone: a game's node, or one that needs a world. All agents share it.
    /// </summary>
    internal sealed class NodeCode
    {
        /// <summary>For a task. No means failure, with nothing started and nothing else halted.</summary>
        public Func<Run, bool> CanStart = run => true;

        /// <summary>For a task. Tick follows in the same tick.</summary>
        public Action<Run> Start = run => { };

        public Func<Run, Status> Tick;

        /// <summary>Called once if the node is stopped before it finishes, after its children have been.</summary>
        public Action<Run> Halt = run => { };

        /// <summary>For a running task, before its first tick after a load or a reload. It may be null.</summary>
        public Action<Run, Resumption> Resume;

        /// <summary>For a running task, in a tick in which its agent does not think. It may be null.</summary>
        public Action<Run> Coast;

        /// <summary>If it is a game's leaf, the Leaf that generated code calls with no detour.</summary>
        public object Leaf;

        /// <summary>Code that ends in one tick. The function returns whether it succeeded.</summary>
        public static NodeCode Instant(Func<Run, bool> work) =>
            new NodeCode { Tick = run => work(run) ? Status.Success : Status.Failure };

        /// <summary>Code that ends in one tick, and always succeeds.</summary>
        public static NodeCode Step(Action<Run> work) => Instant(run => { work(run); return true; });
    }
}
