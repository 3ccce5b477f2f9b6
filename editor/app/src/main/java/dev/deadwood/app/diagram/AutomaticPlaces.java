package dev.deadwood.app.diagram;

import dev.deadwood.core.value.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Has the machines of one tree file laid out on another thread, and keeps the results. Use it from the UI thread. */
public final class AutomaticPlaces {
    /** ELK would take minutes over a machine with more states and arrows than this, so such a one gets rows. */
    private static final int MOST_PARTS = 600;

    private static final Executor LAYOUT_THREAD = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "machine layout");
        thread.setDaemon(true);
        return thread;
    });

    private static final AtomicBoolean PRELOADED = new AtomicBoolean();

    private final Executor executor;
    private final Map<String, Job> jobs = new HashMap<>();
    private final Map<String, Map<String, Point>> latest = new HashMap<>();
    private @Nullable Job awaited;

    private record Job(MachineGraph graph, CompletableFuture<MachinePlaces> places) {}

    public AutomaticPlaces() {
        this(LAYOUT_THREAD);
    }

    AutomaticPlaces(Executor executor) {
        this.executor = executor;
    }

    /** Loads ELK in the background, so that it is ready when a machine is opened. */
    public static void preload() {
        if (!PRELOADED.getAndSet(true)) {
            LAYOUT_THREAD.execute(() -> ElkLayout.places(new MachineGraph(
                    List.of(new MachineGraph.Box("a", 1, 1), new MachineGraph.Box("b", 1, 1)),
                    List.of(new MachineGraph.Link("a", "b", 1, 1)))));
        }
    }

    /** Whether the last diagram was made without a layout that is still to come. */
    public boolean isWaiting() {
        return awaited != null;
    }

    /** Whether that layout has come, so that the diagram should be made again. It says so once. */
    public boolean takeNews() {
        boolean arrived = awaited != null && awaited.places().isDone();
        if (arrived) {
            awaited = null;
        }
        return arrived;
    }

    /** The places of a machine's boxes or, while those are being computed, its last ones; nothing if it has had none. */
    Optional<MachinePlaces> of(String machine, MachineGraph graph) {
        Job job = jobs.get(machine);
        if (job == null || !job.graph().equals(graph)) {
            if (job != null) {
                job.places().cancel(false);
            }
            job = new Job(graph, CompletableFuture.supplyAsync(() -> compute(graph), executor));
            jobs.put(machine, job);
        }
        awaited = job;
        if (takeNews()) {
            MachinePlaces places = job.places().join();
            latest.put(machine, places.boxes());
            return Optional.of(places);
        }
        return Optional.ofNullable(latest.get(machine)).map(boxes -> new MachinePlaces(boxes, List.of()));
    }

    private static MachinePlaces compute(MachineGraph graph) {
        if (graph.boxes().size() + graph.links().size() > MOST_PARTS) {
            return rows(graph);
        }
        try {
            return ChainLayout.places(graph).orElseGet(() -> ElkLayout.places(graph));
        } catch (RuntimeException | StackOverflowError failure) {
            Logger.getLogger("deadwood").log(Level.WARNING, "A state machine could not be laid out", failure);
            return rows(graph);
        }
    }

    private static MachinePlaces rows(MachineGraph graph) {
        List<MachineGraph.Box> boxes = graph.boxes();
        int columns = (int) Math.ceil(Math.sqrt(boxes.size()));
        double across = RouteGrid.snap(
                boxes.stream().mapToDouble(MachineGraph.Box::width).max().orElse(0) + 220);
        double down = RouteGrid.snap(
                boxes.stream().mapToDouble(MachineGraph.Box::height).max().orElse(0) + 160);
        Map<String, Point> places = new HashMap<>();
        for (int i = 0; i < boxes.size(); i++) {
            places.put(boxes.get(i).handle(), new Point(i % columns * across, Math.floorDiv(i, columns) * down));
        }
        return new MachinePlaces(places, List.of());
    }
}
