package dev.deadwood.app.shell;

import static java.util.Objects.requireNonNull;

import dev.deadwood.app.model.Settings;
import dev.deadwood.core.json.Json;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Lays the panels out as the workspace says, and remembers for each workspace which are hidden and how large they are. */
final class Dock extends StackPane {
    /** The workspace that has been chosen. */
    final ObjectProperty<Workspace> workspace = new SimpleObjectProperty<>();

    /** While this is on, the layout for editing the world takes its place. */
    final BooleanProperty editingWorld = new SimpleBooleanProperty();

    /** Whether the world is in a window of its own. */
    final BooleanProperty worldAway = new SimpleBooleanProperty();

    /** The panel that fills the window, if one does. */
    final ObjectProperty<Optional<Panel>> filling = new SimpleObjectProperty<>(Optional.empty());

    /** The panels that can be seen. */
    final ObjectProperty<Set<Panel>> shown = new SimpleObjectProperty<>(Set.of());

    private final Settings settings;
    private final Map<Panel, Region> nodes;
    private final Map<Panel, BooleanSupplier> conditions = new EnumMap<>(Panel.class);
    private final Map<String, Split> splits = new HashMap<>();
    private Workspace lastWithFiles = Workspace.DESIGN;
    private Panel current = Panel.FILES;

    Dock(Settings settings, Map<Panel, Region> nodes) {
        this.settings = settings;
        this.nodes = nodes;
        setMinSize(0, 0);
        nodes.forEach((panel, node) -> {
            node.setMinSize(0, 0);
            node.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> current = panel);
            node.focusWithinProperty().subscribe((old, focused) -> {
                if (focused) {
                    current = panel;
                }
            });
        });
        workspace.set(Workspace.OFFERED.stream()
                .filter(each -> each.id().equals(settings.text("workspace")))
                .findFirst()
                .orElse(Workspace.DESIGN));
        workspace.subscribe(now -> {
            settings.put("workspace", Json.of(now.id()));
            if (now.arrangement().has(Panel.FILES)) {
                lastWithFiles = now;
            }
            rebuild();
        });
        editingWorld.subscribe((old, now) -> rebuild());
        worldAway.subscribe((old, now) -> rebuild());
        filling.subscribe((old, now) -> refresh());
    }

    Region node(Panel panel) {
        return requireNonNull(nodes.get(panel));
    }

    /** Shows a panel only while it has something to show. Call {@link #refresh} when that may have changed. */
    void showOnlyIf(Panel panel, BooleanSupplier condition) {
        conditions.put(panel, condition);
    }

    /** Whether the layout has a place for a panel, and it has not been hidden. */
    boolean isWanted(Panel panel) {
        return hasPlaceFor(panel)
                && settings.isOn(
                        shownKey(panel), !currentLayout().hiddenAtFirst().contains(panel));
    }

    /** Hides these panels if any shows, or else shows them. */
    void toggle(List<Panel> panels) {
        boolean show = panels.stream().noneMatch(this::isWanted);
        panels.forEach(panel -> settings.put(shownKey(panel), Json.of(show)));
        filling.set(Optional.empty());
        refresh();
    }

    /** Brings a panel into view, in another workspace if this one has no place for it. */
    void reveal(Panel panel) {
        if (!hasPlaceFor(panel)) {
            editingWorld.set(false);
        }
        if (!hasPlaceFor(panel)) {
            workspace.set(lastWithFiles.arrangement().has(panel) ? lastWithFiles : Workspace.DESIGN);
        }
        settings.put(shownKey(panel), Json.of(true));
        filling.set(filling.get().filter(panel::equals));
        refresh();
    }

    /** Has the panel that was last clicked or typed in fill the window, or gives the others their room back. */
    void toggleFilling() {
        if (filling.get().isPresent()) {
            filling.set(Optional.empty());
        } else {
            filling.set(Stream.of(current, Panel.FILES, Panel.WORLD)
                    .filter(shown.get()::contains)
                    .findFirst());
        }
    }

    /** Gives the workspace the sizes and the panels that it had at first. */
    void reset() {
        settings.removeAll(currentLayout().id() + ".");
        rebuild();
    }

    void refresh() {
        Set<Panel> available = Stream.of(Panel.values())
                .filter(this::isWanted)
                .filter(panel -> conditions.getOrDefault(panel, () -> true).getAsBoolean())
                .filter(panel -> panel != Panel.WORLD || !worldAway.get())
                .collect(Collectors.toSet());
        filling.set(filling.get().filter(available::contains));
        Set<Panel> visible = filling.get().map(Set::of).orElse(available);
        List<Node> top = build(currentLayout().arrangement(), visible).stream().toList();
        if (!getChildren().equals(top)) {
            getChildren().setAll(top);
        }
        shown.set(visible);
    }

    private void rebuild() {
        Node focused = getScene() == null ? null : getScene().getFocusOwner();
        Panel used = current;
        splits.values().forEach(split -> split.getItems().clear());
        splits.clear();
        filling.set(Optional.empty());
        refresh();
        // A split pane's parts are not in the scene until it has been styled.
        applyCss();
        if (focused != null && focused.getScene() == getScene()) {
            focused.requestFocus();
        }
        current = used;
    }

    private Optional<Node> build(Arrangement part, Set<Panel> visible) {
        if (part instanceof Arrangement.Divided divided) {
            Split split = splits.computeIfAbsent(
                    divided.name(), name -> new Split(settings, currentLayout().id() + "." + name + ".size", divided));
            split.show(build(divided.main(), visible), build(divided.added(), visible));
            return split.getItems().isEmpty() ? Optional.empty() : Optional.of(split);
        }
        Panel panel = part == Panel.WORLD && filesStandInForWorld() ? Panel.FILES : (Panel) part;
        return visible.contains(panel) ? Optional.of(node(panel)) : Optional.empty();
    }

    private boolean hasPlaceFor(Panel panel) {
        return currentLayout().arrangement().has(panel) || (panel == Panel.FILES && filesStandInForWorld());
    }

    /** A layout that is built around the world would have an empty middle without it. */
    private boolean filesStandInForWorld() {
        Arrangement layout = currentLayout().arrangement();
        return worldAway.get() && !layout.has(Panel.FILES) && !layout.has(Panel.BALANCE);
    }

    private Workspace currentLayout() {
        return editingWorld.get() ? Workspace.WORLD_EDITING : workspace.get();
    }

    private String shownKey(Panel panel) {
        return currentLayout().id() + "." + panel.name().toLowerCase(Locale.ROOT) + ".shown";
    }
}
