package dev.deadwood.core.node;

import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Frame;

/** When a machine entered its current state. The tick is kept so that a random {@code after} is rolled once. */
record StateClock(Cell entered, Cell enteredTick) {
    void start(Run run) {
        entered.set(run, run.now());
        enteredTick.set(run, run.tickNumber());
    }

    boolean hasRun(Run run, Code.Num seconds) {
        return run.now() >= entered.get(run) + Frame.micros(run.asOf((int) enteredTick.get(run), seconds));
    }
}
