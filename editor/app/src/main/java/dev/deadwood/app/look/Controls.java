package dev.deadwood.app.look;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls that many views use. */
public final class Controls {
    private Controls() {}

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static <T extends Node> T identified(String id, T node) {
        node.setId(id);
        return node;
    }

    /** A flat button that shows only an icon, and leaves the keyboard focus where it is. */
    public static Button iconButton(Ikon icon, String tip, Runnable action) {
        Button button = flat(new Button(), icon, tip);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static <T extends ButtonBase> T flat(T button, Ikon icon, String tip) {
        button.setGraphic(new FontIcon(icon));
        explain(button, tip);
        button.setAccessibleText(tip);
        button.setFocusTraversable(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return styled(button, Styles.FLAT, "tool");
    }

    /** Gives a node a tooltip. It is made when the pointer first comes, since tooltips are slow to make and most are never seen. */
    public static <T extends Node> T explain(T node, String tip) {
        node.setOnMouseEntered(event -> {
            Tooltip tooltip = new Tooltip(tip);
            tooltip.setWrapText(true);
            tooltip.setMaxWidth(360);
            tooltip.setShowDelay(Duration.millis(500));
            Tooltip.install(node, tooltip);
            node.setOnMouseEntered(null);
        });
        return node;
    }

    public static Button button(String text, Runnable action) {
        Button button = new Button(text);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A label that wraps, and is never cut short. */
    public static Label paragraph(String text, String... classes) {
        Label label = styled(new Label(text), classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** The title bar of a panel. */
    public static HBox header(String title, Node... tools) {
        HBox header = styled(new HBox(styled(new Label(title), "panel-title"), spacer()), "panel-header");
        header.getChildren().addAll(tools);
        return header;
    }

    public static <T extends Node> T growing(T node) {
        VBox.setVgrow(node, Priority.ALWAYS);
        HBox.setHgrow(node, Priority.ALWAYS);
        return node;
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = growing(new ScrollPane(content));
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    /** Shows a node, or hides it so that it takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** A compact list whose rows {@code view} makes. They are cut to the list's width. */
    public static <T> ListView<T> list(Function<T, Node> view) {
        ListView<T> list = growing(styled(new ListView<T>(), "plain-list"));
        list.setCellFactory(owner -> {
            ListCell<T> cell = new ListCell<>() {
                @Override
                protected void updateItem(@Nullable T item, boolean empty) {
                    super.updateItem(item, empty);
                    setGraphic(item == null || empty ? null : view.apply(item));
                }
            };
            cell.setPrefWidth(0);
            cell.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            return cell;
        });
        // A list would take F2 to edit a cell, which these never do.
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F2) {
                passToMenus(event, list);
            }
        });
        return list;
    }

    /** Gives a key that a control would swallow to the window's menus instead. */
    public static void passToMenus(KeyEvent event, Node control) {
        event.consume();
        Map.copyOf(control.getScene().getAccelerators()).entrySet().stream()
                .filter(each -> each.getKey().match(event))
                .findFirst()
                .ifPresent(each -> each.getValue().run());
    }

    /** Runs {@code open} on the row that is clicked, or selected when Enter is pressed. */
    public static <T> void onOpen(ListView<T> list, int clicks, Consumer<T> open) {
        Runnable selected = () ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(open);
        list.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY
                    && event.getClickCount() == clicks
                    && event.isStillSincePress()
                    && isOnRow(event)) {
                selected.run();
            }
        });
        list.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                selected.run();
            }
        });
    }

    /** An event's target, then the nodes around it. */
    public static Stream<Node> selfAndAncestors(@Nullable Object target) {
        return Stream.iterate(target instanceof Node node ? node : null, Objects::nonNull, Node::getParent);
    }

    /** Whether the mouse is on a row of a list, and not on its scroll bar or the space below. */
    public static boolean isOnRow(MouseEvent event) {
        return selfAndAncestors(event.getTarget())
                .anyMatch(node -> node instanceof ListCell<?> cell && !cell.isEmpty());
    }

    /** A row of a list. */
    public static HBox line(Node... parts) {
        return styled(new HBox(parts), "line");
    }

    /** A label that keeps its width while its neighbours shrink. */
    public static Label firm(String text, String... classes) {
        Label label = styled(new Label(text), classes);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    /** Buttons side by side, of which the one at the index {@code chosen} is down. They are identified as {@code id-index}. */
    public static HBox segments(List<String> titles, String id, ObservableValue<Integer> chosen, IntConsumer choose) {
        HBox row = new HBox();
        for (int i = 0; i < titles.size(); i++) {
            int index = i;
            ToggleButton button = identified(
                    id + "-" + i, styled(new ToggleButton(titles.get(i)), Styles.SMALL, pillStyle(i, titles)));
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.setOnAction(event -> {
                choose.accept(index);
                button.setSelected(chosen.getValue() == index);
            });
            chosen.subscribe(now -> button.setSelected(now == index));
            row.getChildren().add(button);
        }
        return row;
    }

    /** Tabs that cannot be closed. */
    public static TabPane tabs(Tab... tabs) {
        TabPane pane = styled(new TabPane(tabs), Styles.DENSE);
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        return pane;
    }

    private static String pillStyle(int i, List<String> titles) {
        if (i == 0) {
            return Styles.LEFT_PILL;
        }
        return i == titles.size() - 1 ? Styles.RIGHT_PILL : Styles.CENTER_PILL;
    }
}
