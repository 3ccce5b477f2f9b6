package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import dev.deadwood.debug.internal.Tracer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Feeds a {@link WhyRecorder} from a creature of the preview, with the same events that a game records. */
final class PreviewWhy implements WhyRecorder.Context {
    final WhyRecorder recorder = new WhyRecorder(this);
    final NodeObserver observer;

    private final LifeSimulation life;
    private @Nullable RunState run;

    /** {@code forced} gives the result that a node of the creature must have, or null. */
    PreviewWhy(LifeSimulation life, Function<CompiledNode, @Nullable Status> forced) {
        this.life = life;
        observer = new Tracer(
                (event, current) -> {
                    run = current;
                    recorder.accept(event);
                },
                forced);
    }

    @Override
    public int ticks() {
        return life.ticks();
    }

    @Override
    public Point placeOf(long id) {
        SimulatedBeing being = life.find(id);
        return being == null ? Point.NOWHERE : being.position();
    }

    @Override
    public Message failureOfGamesNode() {
        return say("Failed: the preview does not have the game's code for it, and its stand-in fails");
    }

    @Override
    public Message withRemarks(Message answer) {
        return SenseAnswers.addTo(answer, life, requireNonNull(run));
    }
}
