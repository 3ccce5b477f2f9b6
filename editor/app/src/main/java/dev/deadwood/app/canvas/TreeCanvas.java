package dev.deadwood.app.canvas;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.diagram.AutomaticPlaces;
import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.CardText;
import dev.deadwood.app.diagram.Diagram;
import dev.deadwood.app.look.Camera;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Canvases;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.InsertionPoint;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The canvas of one tree file. It redraws on the next frame after anything that it shows has changed. */
public final class TreeCanvas extends Region {
    /** A tree with more cards than this fits no narrow canvas, however it is laid out. */
    private static final int MOST_CARDS_TO_INDENT = 24;

    private static final int MOST_INDENTED_LEVELS = 8;

    private static final Map<KeyCode, Point2D> ARROWS = Map.of(
            KeyCode.LEFT,
            new Point2D(-1, 0),
            KeyCode.RIGHT,
            new Point2D(1, 0),
            KeyCode.UP,
            new Point2D(0, -1),
            KeyCode.DOWN,
            new Point2D(0, 1));

    private final TreeModel tree;
    private final TreeActions actions;
    private final Surroundings around;
    private final Canvas surface = new Canvas();
    private final Viewport viewport = new Viewport();
    private final Camera camera = viewport.camera;
    private final CardText cardText = new CardText();
    private final AutomaticPlaces automaticPlaces = new AutomaticPlaces();
    private final Gestures gestures;
    private final Tooltip tooltip = new Tooltip();
    private final ContextMenu menu = new ContextMenu();
    private Diagram diagram;
    private Minimap minimap;
    private DebugOverlay overlay = DebugOverlay.NONE;
    private List<Object> probed = List.of();
    private @Nullable Map<Card, List<Problem>> problems;
    private @Nullable Selectable wanted;
    private boolean stale = true;
    private int indentedLevels;
    private boolean wasLaidOutAutomatically;

    /**
     * What a canvas needs from its window.
     *
     * @param commands those whose keys it answers to, and which fill its menu
     * @param editSelection moves the focus to the inspector
     */
    public record Surroundings(
            ObservableValue<CanvasColors> colors, Supplier<CommandMenu> commands, Runnable editSelection) {}

    public TreeCanvas(TreeActions actions, Surroundings around) {
        this.tree = actions.tree();
        this.actions = actions;
        this.around = around;
        diagram = layOut(tree.draft.get());
        minimap = new Minimap(diagram, around.colors().getValue());
        noteAutomaticLayout();
        if (tree.outline().entries().stream().anyMatch(OutlineEntry::isMachine)) {
            AutomaticPlaces.preload();
        }
        gestures = new Gestures(this, actions, camera);
        getChildren().add(surface);
        getStyleClass().add("tree-canvas");
        setFocusTraversable(true);
        setMinSize(0, 0);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(420);
        tooltip.setShowDelay(Duration.millis(350));
        tooltip.setShowDuration(Duration.INDEFINITE);
        addEventHandler(KeyEvent.KEY_PRESSED, this::press);
        tree.attach(item -> wanted = item, () -> viewport.sparePlace(diagram), around.editSelection());
    }

    /** Follows the model until the result is unsubscribed. */
    public Subscription follow() {
        Runnable rebuild = () -> {
            // A card that was in view stays in view, though the edit has made it wider or moved it.
            Optional<Selectable> watched = tree.lead()
                    .filter(item -> diagram.card(item)
                            .filter(card -> camera.visible().contains(card.bounds()))
                            .isPresent());
            wanted = watched.orElse(wanted);
            gestures.cancel();
            showDraft(tree.draft.get());
            noteAutomaticLayout();
        };
        cardText.usePluginFor(tree.model().plugin.nodes.get());
        return Subscription.combine(
                tree.model().plugin.nodes.subscribe((old, types) -> {
                    cardText.usePluginFor(types);
                    rebuild.run();
                }),
                tree.draft.subscribe(rebuild),
                tree.folded.subscribe(rebuild),
                around.colors().subscribe(rebuild),
                tree.opened.subscribe((old, now) -> {
                    viewport.reset();
                    rebuild.run();
                }),
                tree.selection.subscribe((old, now) -> repaint()),
                tree.model().problems.subscribe((old, now) -> {
                    problems = null;
                    repaint();
                }));
    }

    public TreeModel tree() {
        return tree;
    }

    public Diagram diagram() {
        return diagram;
    }

    public Camera camera() {
        return camera;
    }

    /** Whether the states of the open machine are still being placed. */
    public boolean isLayingOut() {
        return automaticPlaces.isWaiting();
    }

    /** Whether a point, by its x on the canvas, is on the minimap. */
    public boolean isOnMinimap(double x) {
        return viewport.hasMinimap() && x >= getWidth() - Minimap.WIDTH;
    }

    /** Draws, if anything has changed. Called on each frame. */
    public void pulse() {
        if (gestures.active().isEmpty() && automaticPlaces.takeNews()) {
            viewport.resetIfUnmoved();
            gestures.cancel();
            showDraft(tree.draft.get());
            noteAutomaticLayout();
        }
        if (!DebugOverlay.inputs(tree).equals(probed)) {
            DebugOverlay now = DebugOverlay.of(tree);
            probed = DebugOverlay.inputs(tree);
            stale |= !now.equals(overlay);
            overlay = now;
        }
        stale |= wanted != null;
        gestures.scrollAtEdge();
        if (!stale || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        stale = false;
        aim();
        DiagramPainter painter = new DiagramPainter(
                surface.getGraphicsContext2D(),
                around.colors().getValue(),
                camera,
                new Highlights(new HashSet<>(tree.selection.get()), overlay, problems()));
        painter.paint(diagram, gestures.hovered());
        gestures.active().ifPresent(drag -> drag.paint(painter));
        if (viewport.hasMinimap()) {
            minimap.paint(surface.getGraphicsContext2D(), camera);
        }
    }

    public void repaint() {
        stale = true;
    }

    public void fit() {
        chooseIndent();
        viewport.showAll(diagram);
        repaint();
    }

    public void zoom(double factor) {
        camera.zoomAt(getWidth() / 2, getHeight() / 2, factor);
        repaint();
    }

    public void selectAll() {
        tree.select(diagram.cards.stream()
                .map(card -> card.item)
                .filter(Objects::nonNull)
                .toList());
    }

    /** Shows a node type being dragged in from outside. {@code scene} is the pointer's place in the scene. */
    public void carry(String type, String title, Consumer<InsertionPoint> adder, Point2D scene) {
        Point2D at = sceneToLocal(scene);
        if (!getLayoutBounds().contains(at)) {
            gestures.cancel();
            return;
        }
        if (gestures.active().isEmpty()) {
            gestures.adopt(new PaletteDrag(actions, diagram, type, title, adder));
        }
        gestures.dragTo(at);
    }

    /** Lets go of what {@link #carry} brought. */
    public void letGo() {
        if (gestures.active().isPresent()) {
            requestFocus();
        }
        gestures.release();
    }

    @Override
    protected void layoutChildren() {
        if (surface.getWidth() != getWidth() || surface.getHeight() != getHeight()) {
            surface.setWidth(getWidth());
            surface.setHeight(getHeight());
            viewport.resize(getWidth(), getHeight(), diagram);
            repaint();
        }
    }

    /** Lays out a version of the file, which during a drag is not yet the model's. */
    void showDraft(Draft draft) {
        diagram = layOut(draft);
        minimap = new Minimap(diagram, around.colors().getValue());
        problems = null;
        repaint();
    }

    Minimap minimap() {
        return minimap;
    }

    /** Puts a card's problems, its note, and text that did not fit on it in the tooltip. */
    void explain(@Nullable Card card) {
        Stream<String> note = Stream.ofNullable(card)
                .flatMap(each ->
                        Stream.of(each.entry == null ? "" : each.entry.json().text("note"), each.content.uncutText()));
        String text = Stream.concat(
                        problems().getOrDefault(card, List.of()).stream()
                                .map(problem -> tr(problem.message()) + " " + tr(problem.hint())),
                        note)
                .filter(line -> !line.isBlank())
                .limit(6)
                .collect(Collectors.joining("\n"));
        tooltip.hide();
        Tooltip.uninstall(this, tooltip);
        tooltip.setText(text);
        if (!text.isEmpty()) {
            Tooltip.install(this, tooltip);
        }
    }

    void showMenu(double screenX, double screenY) {
        menu.getItems().setAll(around.commands().get().usable().items());
        menu.show(this, screenX, screenY);
    }

    void hideMenu() {
        menu.hide();
    }

    private Map<Card, List<Problem>> problems() {
        if (problems == null) {
            problems = Highlights.place(tree.model().problemsIn(tree.path()), tree.outline(), diagram);
        }
        return problems;
    }

    /** Tells the model where the states are shown, and frames a machine afresh once it is tidied or its first places have come. */
    private void noteAutomaticLayout() {
        boolean automatic = diagram.isAutomatic() && !diagram.isPending;
        if (automatic && !wasLaidOutAutomatically) {
            viewport.reset();
        }
        wasLaidOutAutomatically = automatic;
        tree.showPlaces(automatic ? diagram.places() : Map.of());
    }

    private Diagram layOut(Draft draft) {
        return Diagram.of(
                draft,
                tree.opened.get().flatMap(draft.outline()::find).filter(Canvases::opens),
                tree.folded.get(),
                indentedLevels,
                cardText,
                automaticPlaces);
    }

    /** Indents as few levels as let a small tree be read whole. It is not done on each edit, so that cards do not jump about. */
    private void chooseIndent() {
        boolean small = diagram.machine == null && diagram.cards.size() <= MOST_CARDS_TO_INDENT;
        int before = indentedLevels;
        indentedLevels = 0;
        while (small && indentedLevels <= MOST_INDENTED_LEVELS && !viewport.fitsLegibly(layOut(tree.draft.get()))) {
            indentedLevels++;
        }
        if (indentedLevels > MOST_INDENTED_LEVELS) {
            indentedLevels = 0;
        }
        if (indentedLevels != before) {
            gestures.cancel();
            showDraft(tree.draft.get());
        }
    }

    private void aim() {
        viewport.makeRoomForMinimap(diagram);
        if (diagram.isPending) {
            return;
        }
        if (!viewport.isFramed()) {
            chooseIndent();
            viewport.frame(diagram);
        }
        Optional.ofNullable(wanted).flatMap(diagram::card).ifPresent(card -> viewport.reveal(card, diagram));
        wanted = null;
    }

    private void press(KeyEvent event) {
        Point2D arrow = event.isShortcutDown() ? null : ARROWS.get(event.getCode());
        Optional<Command> command = around.commands()
                .get()
                .commands()
                .filter(each -> each.keys() != null && each.keys().match(event))
                .findFirst();
        if (gestures.active().isPresent()) {
            if (event.getCode() == KeyCode.ESCAPE) {
                gestures.cancel();
            }
        } else if (arrow != null && event.isAltDown()) {
            PlaceDrag.nudge(this, arrow.getX(), arrow.getY());
        } else if (arrow != null) {
            step(arrow, event.isShiftDown());
        } else if (event.getCode() == KeyCode.BACK_SPACE && !actions.items().isEmpty()) {
            actions.delete();
        } else if (command.isPresent()) {
            command.get().run();
        } else {
            return;
        }
        event.consume();
    }

    private void step(Point2D direction, boolean adding) {
        Optional<Card> next = tree.lead()
                .flatMap(diagram::card)
                .map(from -> diagram.neighbour(from, (int) direction.getX(), (int) direction.getY()))
                .orElse(Optional.of(diagram.start));
        next.map(card -> card.item).ifPresent(item -> {
            tree.select(Stream.concat(
                            tree.selection.get().stream().filter(other -> adding && !other.equals(item)),
                            Stream.of(item))
                    .toList());
            wanted = item;
        });
    }
}
