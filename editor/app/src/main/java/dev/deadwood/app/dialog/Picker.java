package dev.deadwood.app.dialog;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Choice;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.event.Event;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** A list to search, laid over the window: quick add, the command palette and the like. */
final class Picker extends StackPane {
    private final TextField query = Controls.identified("picker-query", new TextField());
    private final ListView<Choice> list = Controls.identified("picker-list", Controls.list(Picker::view));
    private final Label help = Controls.paragraph("", "help");
    private List<Choice> choices = List.of();
    private Function<String, Optional<Choice>> forTyped = typed -> Optional.empty();
    private @Nullable Node focusedBefore;

    /** A key that opens the list must not also be typed into it. */
    private boolean keyPressed;

    Picker() {
        VBox box = Controls.styled(new VBox(query, list, help), "picker");
        box.setMaxSize(480, 420);
        help.setMinHeight(34);
        getChildren().add(box);
        getStyleClass().add("picker-shade");
        setAlignment(Pos.TOP_CENTER);
        setVisible(false);
        list.setFocusTraversable(false);
        list.setPlaceholder(Controls.paragraph("", "help"));
        list.getSelectionModel()
                .selectedItemProperty()
                .subscribe(choice -> help.setText(choice == null ? "" : choice.help()));
        Controls.onOpen(list, 1, this::choose);
        query.textProperty().subscribe((old, now) -> search());
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        // The menus' keys must not act on what is behind it.
        addEventHandler(KeyEvent.KEY_PRESSED, Event::consume);
        addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (!keyPressed) {
                event.consume();
            }
        });
        setOnMousePressed(event -> {
            if (event.getTarget() == this) {
                close();
            }
        });
    }

    /** {@code forTyped} gives a further choice for text that no choice has as its title. */
    void show(String prompt, List<Choice> offered, Function<String, Optional<Choice>> forTyped) {
        this.forTyped = forTyped;
        focusedBefore = isVisible() ? focusedBefore : getScene().getFocusOwner();
        choices = offered;
        keyPressed = false;
        ((Label) list.getPlaceholder()).setText(tr("Nothing that fits here matches."));
        query.setPromptText(prompt);
        query.clear();
        search();
        setVisible(true);
        query.requestFocus();
    }

    /** Closes it unanswered, as it must when what it offers may no longer exist. */
    void close() {
        if (isVisible()) {
            setVisible(false);
            Optional.ofNullable(focusedBefore).ifPresent(Node::requestFocus);
        }
    }

    private void search() {
        String typed = query.getText().strip();
        list.getItems().setAll(Choice.search(choices, typed));
        if (!typed.isEmpty()
                && choices.stream().noneMatch(choice -> choice.title().equalsIgnoreCase(typed))) {
            forTyped.apply(typed).ifPresent(list.getItems()::add);
        }
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    private void press(KeyEvent event) {
        keyPressed = true;
        switch (event.getCode()) {
            case ESCAPE -> close();
            case ENTER ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::choose);
            case UP, DOWN, TAB -> {
                int index = Math.floorMod(
                        list.getSelectionModel().getSelectedIndex() + (event.getCode() == KeyCode.UP ? -1 : 1),
                        Math.max(1, list.getItems().size()));
                list.getSelectionModel().select(index);
                list.scrollTo(Math.max(0, index - 5));
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void choose(Choice choice) {
        close();
        choice.action().run();
    }

    private static Node view(Choice choice) {
        Node icon = choice.icon() == null ? null : Controls.styled(new FontIcon(choice.icon()), choice.style());
        return Controls.line(new Label(choice.title(), icon), Controls.spacer(), Controls.firm(choice.side(), "help"));
    }
}
