package dev.deadwood.core.internal.binding;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.run.Arguments;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.NodeCode;
import dev.deadwood.core.internal.run.RunState;
import java.util.List;
import java.util.stream.IntStream;

/** A game's task. */
record BoundTask<G>(Task<G> task, Arguments arguments, int slots) implements NodeCode {
    static <G> BoundTask<G> of(CodeSite site, Task<G> task) {
        List<MemoryCell> slots = IntStream.range(0, task.slots())
                .mapToObj(i -> site.word("slot" + i))
                .collect(toList());
        return new BoundTask<>(task, BoundLeaf.arguments(site, slots), slots.size());
    }

    @Override
    public boolean canStart(RunState run) {
        return task.canStart(run.call(arguments));
    }

    @Override
    public void start(RunState run) {
        for (int i = 0; i < slots; i++) {
            arguments.slots().get(i).set(run, 0);
        }
        forgetState(run);
        task.start(run.call(arguments));
    }

    @Override
    public Status tick(RunState run) {
        Status status = task.tick(run.call(arguments));
        if (status != Status.RUNNING) {
            requireNonNull(status, "the task returned null");
            forgetState(run);
        }
        return status;
    }

    @Override
    public void halt(RunState run) {
        try {
            task.halt(run.call(arguments));
        } finally {
            forgetState(run);
        }
    }

    @Override
    public void resume(RunState run, boolean loaded) {
        if (loaded) {
            task.loaded(run.call(arguments));
        } else {
            task.reloaded(run.call(arguments));
        }
    }

    private void forgetState(RunState run) {
        run.agent().setState(arguments.path(), null);
    }
}
