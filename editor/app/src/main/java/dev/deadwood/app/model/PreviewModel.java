package dev.deadwood.app.model;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.spawn.SpawnSchema;
import dev.deadwood.tools.check.ProjectCheck;
import dev.deadwood.tools.preview.Moment;
import dev.deadwood.tools.preview.Preview;
import dev.deadwood.tools.reference.Reach;
import dev.deadwood.tools.reference.Symbol;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The live world, which runs on a thread of its own. The view calls {@link #advance} on each frame. */
public final class PreviewModel {
    /** A world that cannot keep up slows down instead of piling up ticks. */
    private static final int MOST_TICKS_AT_ONCE = 10;

    /** The path of the world that is shown; empty if the project has none. */
    public final StringProperty world = new SimpleStringProperty("");

    public final BooleanProperty playing = new SimpleBooleanProperty(true);
    public final ObjectProperty<Moment> moment = new SimpleObjectProperty<>(Moment.NOTHING);

    /** Whether the world stands at its start, for creatures and points to be placed. */
    public final BooleanProperty arranging = new SimpleBooleanProperty();

    /** The index of the placement that the inspector shows, or -1. */
    public final IntegerProperty placement = new SimpleIntegerProperty(-1);

    /** What takes the next rectangle that is dragged out on the world, if anything waits for one. */
    public final ObjectProperty<Optional<Consumer<Area>>> areaTaker = new SimpleObjectProperty<>(Optional.empty());

    private final ProjectModel model;
    private final Executor simulation;
    private final Latest versions;
    private final Preview preview = new Preview();
    private final AtomicBoolean busy = new AtomicBoolean();
    private double owed;
    private double progress = 1;

    PreviewModel(ProjectModel model, Threads threads) {
        this.model = model;
        simulation = threads.simulation();
        versions = new Latest(threads, simulation);
        follow();
        model.project.addListener((property, old, now) -> follow());
        world.addListener((property, old, now) -> {
            placement.set(-1);
            follow();
        });
        arranging.addListener((property, old, on) -> {
            placement.set(-1);
            restart();
        });
    }

    /** Lets time pass, and takes up the latest moment. */
    public void advance(double seconds) {
        if (playing.get() && !arranging.get()) {
            owed = Math.min(MOST_TICKS_AT_ONCE, owed + seconds * World.TICKS_PER_SECOND);
        }
        int ticks = (int) owed;
        if (ticks > 0 && busy.compareAndSet(false, true)) {
            owed -= ticks;
            simulation.execute(() -> {
                try {
                    preview.advance(ticks);
                } finally {
                    busy.set(false);
                }
            });
        }
        // Read first: a tick that ends between the two reads would otherwise be drawn as not yet begun.
        boolean ticking = busy.get();
        moment.set(preview.moment());
        progress = ticking || !playing.get() ? 1 : Math.min(1, owed);
    }

    /** How far the picture is from the tick before the moment's to the moment's own, from 0 to 1. */
    public double progress() {
        return progress;
    }

    /** Plays or pauses. From arranging, it plays. */
    public void togglePlaying() {
        playing.set(arranging.get() || !playing.get());
        arranging.set(false);
    }

    /** Steps through the creatures: the live ones, or while arranging the placed ones. */
    public void inspectNext() {
        List<Body> bodies = moment.get().bodies();
        int current = arranging.get() ? placement.get() : moment.get().watched();
        bodies.stream()
                .filter(body -> body.id() > current)
                .findFirst()
                .or(() -> bodies.stream().findFirst())
                .ifPresent(body -> {
                    if (arranging.get()) {
                        placement.set(body.id());
                    } else {
                        inspect(body);
                    }
                });
    }

    public void restart() {
        simulation.execute(preview::restart);
    }

    /** Follows a creature's brain, or none for -1. */
    public void watch(int id) {
        simulation.execute(() -> preview.watch(id));
    }

    /** Follows a creature, and brings its brain to the front unless a part of it is there already. */
    public void inspect(Body body) {
        watch(body.id());
        Optional<TreeModel> front = model.activeTree();
        Optional.ofNullable(body.creature().brain())
                .filter(brain ->
                        front.filter(tree -> runs(body.creature(), tree.name())).isEmpty())
                .flatMap(brain -> model.project.get().find(FileKind.TREE, brain))
                .ifPresent(file -> model.open(file.path()));
    }

    /** Whether a creature that can appear in the world runs a tree: as its brain, a reaction or onSpawn, or within one of those. */
    public boolean isPlaced(String tree) {
        return Reach.of(model.project.get(), world.get()).contains(Symbol.file(Shape.Text.TREE_NAME, tree));
    }

    /** Follows a living creature that runs the tree, unless the one being followed does. */
    public void watchOneRunning(String tree) {
        Map<String, Boolean> known = new HashMap<>();
        Predicate<Body> fits =
                body -> known.computeIfAbsent(body.creature().name(), name -> runs(body.creature(), tree));
        if (moment.get().watchedBody().filter(fits).isEmpty()) {
            moment.get().bodies().stream()
                    .filter(Body::alive)
                    .filter(fits)
                    .findFirst()
                    .ifPresent(body -> watch(body.id()));
        }
    }

    private boolean runs(Creature creature, String tree) {
        Stream<String> onSpawn = model.project.get().files(FileKind.SPAWN).stream()
                .map(ProjectFile::json)
                .filter(rule -> SpawnSchema.creaturesOf(rule).contains(creature.name()))
                .map(SpawnSchema.ON_SPAWN::text);
        return Stream.concat(creature.trees().stream(), onSpawn).anyMatch(top -> runs(top, tree, new HashSet<>()));
    }

    private boolean runs(String brain, String tree, Set<String> seen) {
        return brain.equals(tree)
                || (seen.add(brain)
                        && model.project.get().library().tree(brain).stream()
                                .flatMap(found -> found.nodes().stream())
                                .anyMatch(node -> node.type().equals("subtree")
                                        && runs(node.args().text("tree"), tree, seen)));
    }

    private void follow() {
        Project project = model.project.get();
        if (project.file(world.get()).isEmpty()) {
            world.set(ProjectCheck.defaultWorld(project, model.workspace().folder())
                    .map(ProjectFile::path)
                    .orElse(""));
        }
        String path = world.get();
        if (placement.get()
                >= project.file(path)
                        .map(file -> file.json().list("creatures").size())
                        .orElse(0)) {
            placement.set(-1);
        }
        versions.run(() -> preview.show(project, path));
    }
}
