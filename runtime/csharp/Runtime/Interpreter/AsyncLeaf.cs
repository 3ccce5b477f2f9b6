using System;
using System.Threading;
using System.Threading.Tasks;

namespace Deadwood
{
    /// <summary>
    /// A leaf that waits for a .NET task. That task is its state object, so only the ticking thread touches the agent.
    /// </summary>
    internal sealed class AsyncLeaf<TOwner, T>
    {
        private readonly Func<Call<TOwner>, CancellationToken, Task<T>> start;
        private readonly Func<Call<TOwner>, T, bool> finish;

        public AsyncLeaf(Func<Call<TOwner>, CancellationToken, Task<T>> start, Func<Call<TOwner>, T, bool> finish)
        {
            this.start = start;
            this.finish = finish;
        }

        public static void Halt(Call<TOwner> call) => (call.State<object>() as PendingWork)?.Cancel();

        public void Start(Call<TOwner> call)
        {
            var cancellation = new CancellationTokenSource();
            Task<T> work = start(call, cancellation.Token)
                ?? throw new InvalidOperationException("The leaf gave null, and no task.");
            call.SetState(new PendingWork(work, cancellation));
        }

        public Status Tick(Call<TOwner> call)
        {
            var work = (Task<T>)call.State<PendingWork>().Task;
            if (!work.IsCompleted) return Status.Running;
            return !work.IsCanceled && finish(call, work.GetAwaiter().GetResult()) ? Status.Success : Status.Failure;
        }

        /// <summary>The game may have bound another kind of task to this name before.</summary>
        public void Reloaded(Call<TOwner> call)
        {
            if (call.State<object>() is PendingWork pending && pending.Task is Task<T>) return;
            Halt(call);
            Start(call);
        }
    }

    /// <summary>The .NET task that a leaf waits for.</summary>
    internal sealed class PendingWork
    {
        public readonly Task Task;

        private readonly CancellationTokenSource cancellation;

        public PendingWork(Task task, CancellationTokenSource cancellation)
        {
            Task = task;
            this.cancellation = cancellation;
        }

        public void Cancel() => cancellation.Cancel();
    }
}
