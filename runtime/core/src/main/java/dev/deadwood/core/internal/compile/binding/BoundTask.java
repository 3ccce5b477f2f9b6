package dev.deadwood.core.internal.compile.binding;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.run.Arguments;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.Resumption;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.internal.run.TaskNode;
import java.util.List;
import java.util.stream.IntStream;

/** A game's task. */
final class BoundTask<G> extends TaskNode {
    private final Task<G> task;
    private final MemoryCell[] slots;
    private final Arguments arguments;

    BoundTask(CompilerSite site, NodeType type, Task<G> task) {
        super(site);
        this.task = task;
        slots = IntStream.range(0, task.slots())
                .mapToObj(i -> site.word("slot" + i))
                .toArray(MemoryCell[]::new);
        arguments = BoundLeaf.arguments(site, type, List.of(slots));
    }

    @Override
    protected boolean canStart(RunState run) {
        return task.canStart(run.call(arguments));
    }

    @Override
    protected void start(RunState run) {
        for (MemoryCell slot : slots) {
            slot.set(run, 0);
        }
        task.start(run.call(arguments));
    }

    @Override
    protected Status step(RunState run) {
        return requireNonNull(task.tick(run.call(arguments)), "the task returned null");
    }

    @Override
    protected Resumption resumption() {
        Task<G> code = task;
        Arguments given = arguments;
        return run -> requireNonNull(code.tick(run.call(given)), "the task returned null");
    }

    @Override
    protected void halted(RunState run) {
        task.halt(run.call(arguments));
    }
}
