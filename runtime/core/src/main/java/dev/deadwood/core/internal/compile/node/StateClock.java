package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Frame;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.RunState;

/** When a machine entered its current state. The tick is kept so that a random {@code after} is rolled once. */
record StateClock(MemoryCell entered, MemoryCell enteredTick) {
    void start(RunState run) {
        entered.set(run, run.now());
        enteredTick.set(run, run.tickNumber());
    }

    boolean hasRun(RunState run, Evaluator.Num seconds) {
        return run.now() >= end(run, seconds);
    }

    double secondsLeft(RunState run, Evaluator.Num seconds) {
        return (end(run, seconds) - run.now()) / 1e6;
    }

    private long end(RunState run, Evaluator.Num seconds) {
        return entered.get(run) + Frame.micros(run.asOf((int) enteredTick.get(run), seconds));
    }
}
