package dev.deadwood.app.preview;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.look.Icons;
import dev.deadwood.app.model.Choice;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.text.DebugTexts;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.record.AgentSummary;
import dev.deadwood.world.sim.Body;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** What the designer does to a running world: watches, drags, hurts and places creatures, and steers one with the keyboard. */
final class PlayInteraction implements WorldInteraction {
    /** The share of its greatest health that "Hurt it" takes. */
    private static final double WOUND = 0.25;

    private static final Map<KeyCode, Point> DIRECTIONS = Map.of(
            KeyCode.W,
            new Point(0, -1),
            KeyCode.UP,
            new Point(0, -1),
            KeyCode.S,
            new Point(0, 1),
            KeyCode.DOWN,
            new Point(0, 1),
            KeyCode.A,
            new Point(-1, 0),
            KeyCode.LEFT,
            new Point(-1, 0),
            KeyCode.D,
            new Point(1, 0),
            KeyCode.RIGHT,
            new Point(1, 0));

    private final ProjectModel model;
    private final PreviewModel preview;
    private final Dialogs dialogs;
    private final Set<KeyCode> pressed = EnumSet.noneOf(KeyCode.class);
    private @Nullable Body held;
    private Point grip = new Point(0, 0);
    private int pilot = Entity.NONE_ID;
    private boolean sneaking;

    PlayInteraction(ProjectModel model, Dialogs dialogs) {
        this.model = model;
        this.preview = model.preview;
        this.dialogs = dialogs;
    }

    @Override
    public boolean grab(Point at, double reach) {
        held = WorldView.bodyAt(preview.debugFrame.get().bodies(), at, reach).orElse(null);
        grip = held == null ? at : new Point(at.x() - held.x(), at.y() - held.y());
        return held != null;
    }

    @Override
    public void drag(Point to, boolean shift) {
        Point place = new Point(to.x() - grip.x(), to.y() - grip.y());
        if (held == null || !isOpen(place)) {
            return;
        }
        Optional<String> query = shift ? Optional.empty() : model.debug.queryToTry();
        if (query.isPresent()) {
            preview.tryQuery(query.orElseThrow(), held.id(), place);
        } else {
            preview.input(Input.of("move", held.id()).to(place));
        }
    }

    @Override
    public void drop(Point at, boolean moved) {
        if (held != null && !moved) {
            model.debug.inspect(AgentSummary.of(held));
        }
    }

    /** What can be done to whoever is at a place, or to the ground there. */
    CommandMenu menuAt(Point at, double reach) {
        List<Command> onBody = WorldView.bodyAt(preview.debugFrame.get().bodies(), at, reach)
                .filter(Body::alive)
                .map(body -> List.of(
                        Command.of(tr("Watch {0}", body.name()), "", () -> model.debug.inspect(AgentSummary.of(body))),
                        Command.of(tr("Steer it with the keyboard"), "", () -> haltPreempted(body)),
                        Command.of(
                                tr("Hurt it"),
                                "",
                                () -> preview.input(Input.of("damage", body.id())
                                        .with("amount", Json.of(body.maxHealth() * WOUND)))),
                        Command.of(
                                tr("Set it on fire"),
                                "",
                                () -> preview.input(
                                        Input.of("ignite", body.id()).with("amount", Json.of(5)))),
                        Command.of(
                                        tr("Give it a status effect…"),
                                        "",
                                        () -> choose(
                                                tr("Which status effect"),
                                                FileFormat.EFFECT,
                                                name -> Input.of("apply", body.id())
                                                        .with("effect", Json.of(name))))
                                .when(() -> has(FileFormat.EFFECT)),
                        Command.of(tr("Kill it"), "", () -> preview.input(Input.of("kill", body.id())))))
                .orElse(List.of());
        return new CommandMenu(
                        "",
                        List.of(
                                onBody,
                                List.of(
                                        Command.of(
                                                        tr("Spawn a creature here…"),
                                                        "",
                                                        () -> choose(
                                                                tr("What to place"),
                                                                FileFormat.CREATURE,
                                                                name -> Input.place(name, at)))
                                                .when(() -> isOpen(at)),
                                        Command.of(
                                                        tr("Drop an item here…"),
                                                        "",
                                                        () -> choose(
                                                                tr("What to place"),
                                                                FileFormat.ITEM,
                                                                name -> Input.drop(name, at)))
                                                .when(() -> isOpen(at) && has(FileFormat.ITEM)),
                                        Command.of(tr("Make a noise here"), "", () -> makeNoise(at))
                                                .when(() -> isOpen(at)))))
                .usable();
    }

    /** Acts on a key going down or up, and returns whether it is one of its own. */
    boolean key(KeyCode key, boolean down, boolean shift) {
        boolean wasSneaking = sneaking;
        sneaking = key == KeyCode.SHIFT ? down : shift;
        if (DIRECTIONS.containsKey(key)) {
            if (down ? pressed.add(key) : pressed.remove(key)) {
                steer();
            }
        } else if (key == KeyCode.SHIFT && sneaking != wasSneaking && isWalking()) {
            steer();
        } else if (key == KeyCode.ESCAPE
                && down
                && preview.debugFrame.get().trial().isPresent()) {
            preview.endTrial();
        } else if (key == KeyCode.SPACE) {
            if (down ? pressed.add(key) : !pressed.remove(key)) {
                pilot().ifPresent(id -> preview.input(Input.of("strike", id)));
            }
        } else if (key == KeyCode.ESCAPE && down && pilot != Entity.NONE_ID) {
            preview.input(Input.of("release", pilot));
            pilot = Entity.NONE_ID;
        }
        return DIRECTIONS.containsKey(key) || key == KeyCode.SPACE;
    }

    /** A key that is let go while something else has the focus would otherwise stay down. */
    void letGoOfKeys() {
        sneaking = false;
        if (isWalking()) {
            pressed.clear();
            steer();
        }
        pressed.clear();
    }

    private boolean isWalking() {
        return pressed.stream().anyMatch(DIRECTIONS::containsKey);
    }

    /** The noise is the player's, like a thrown stone, so that its enemies come to look for it there. */
    private void makeNoise(Point at) {
        Optional<Body> maker = preview.debugFrame.get().bodies().stream()
                .filter(body -> body.alive() && (body.id() == pilot || isPlayer(body)))
                .min(Comparator.comparing(body -> body.id() != pilot));
        preview.input(Input.noise(at)
                .with("by", maker.map(body -> Json.of("#" + body.id())).orElse(null)));
    }

    private boolean has(FileFormat kind) {
        return !model.project.get().files(kind).isEmpty();
    }

    private void haltPreempted(Body body) {
        if (pilot != Entity.NONE_ID) {
            preview.input(Input.of("release", pilot));
        }
        pilot = body.id();
        steer();
    }

    private void steer() {
        List<Point> wanted = pressed.stream()
                .filter(DIRECTIONS::containsKey)
                .map(DIRECTIONS::get)
                .distinct()
                .toList();
        pilot().ifPresent(id -> {
            pilot = id;
            preview.input(Input.of("steer", id)
                    .with("sneak", sneaking && isWalking() ? Json.of(true) : null)
                    .to(new Point(
                            wanted.stream().mapToDouble(Point::x).sum(),
                            wanted.stream().mapToDouble(Point::y).sum())));
            model.tell(say(
                    "Steering {0}: WASD or the arrows walk, Shift sneaks, Space hits, Esc lets go.",
                    DebugTexts.creature(id, model.preview.debugFrame.get())));
        });
    }

    /** Whoever is being steered; else the watched creature if it is a player; else the first player; else the watched creature. */
    private Optional<Integer> pilot() {
        DebugFrame debugFrame = preview.debugFrame.get();
        return debugFrame.bodies().stream()
                .filter(body ->
                        body.alive() && (body.id() == pilot || body.id() == debugFrame.watched() || isPlayer(body)))
                .min(Comparator.comparing((Body body) -> body.id() != pilot)
                        .thenComparing(body -> !isPlayer(body))
                        .thenComparing(body -> body.id() != debugFrame.watched()))
                .map(Body::id);
    }

    private static boolean isPlayer(Body body) {
        return body.creature().tags().contains(CreatureConfig.PLAYER);
    }

    private boolean isOpen(Point place) {
        return Optional.ofNullable(preview.debugFrame.get().scene())
                .filter(scene -> scene.map().isOpenAt(place.x(), place.y()))
                .isPresent();
    }

    private void choose(String prompt, FileFormat kind, Function<String, Input> input) {
        dialogs.pick(
                prompt,
                model.project.get().files(kind).stream()
                        .map(file -> Choice.plain(
                                file.name(), "", Icons.of(kind), () -> preview.input(input.apply(file.name()))))
                        .toList());
    }
}
