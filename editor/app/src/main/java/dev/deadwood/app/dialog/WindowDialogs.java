package dev.deadwood.app.dialog;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Fonts;
import dev.deadwood.app.model.Choice;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.LevelChoices;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.reference.Renames;
import dev.deadwood.tools.model.workingcopy.CreatureTemplate;
import dev.deadwood.tools.model.workingcopy.Template;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogEvent;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.controlsfx.control.SearchableComboBox;
import org.jspecify.annotations.Nullable;

/** Asks in dialogs that belong to whichever of the editor's windows was used last. */
public final class WindowDialogs implements Dialogs {
    private final List<WindowFrame> frames = new ArrayList<>();
    private final Consumer<Path> opener;

    /** {@code opener} hands a file to the system. */
    public WindowDialogs(Consumer<Path> opener) {
        this.opener = opener;
    }

    /** Makes a stage one of the editor's windows, until it is closed. */
    public WindowFrame frame(Stage stage, double width, double height) {
        WindowFrame frame = new WindowFrame(stage, width, height);
        frames.add(frame);
        Runnable used = () -> {
            if (frames.remove(frame)) {
                frames.add(0, frame);
            }
        };
        stage.focusedProperty().subscribe((old, focused) -> {
            if (focused) {
                used.run();
            }
        });
        frame.scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> used.run());
        frame.scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> used.run());
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
            if (frames.size() > 1) {
                frames.remove(frame);
            }
        });
        return frame;
    }

    /** The editor's windows, the one that was used last first. */
    public List<WindowFrame> frames() {
        return List.copyOf(frames);
    }

    /** Takes away the lists to search and the refusals, which an edit may have put out of date. */
    public void closePickersAndNotices() {
        frames.forEach(frame -> {
            frame.picker.close();
            frame.hideNotice();
        });
    }

    /** Shows a line for a few seconds, at the foot of the window. */
    public void notify(String text, boolean isRefusal) {
        frames.get(0).notify(text, isRefusal);
    }

    /** Shows something to read, until it is closed. */
    public void show(String title, Node content) {
        Dialog<ButtonType> dialog = dialog(title, content);
        dialog.getDialogPane().getButtonTypes().add(new ButtonType(tr("OK"), ButtonBar.ButtonData.OK_DONE));
        dialog.showAndWait();
    }

    @Override
    public int ask(String title, String text, String... buttons) {
        Dialog<ButtonType> dialog = dialog(title, Controls.paragraph(text));
        List<ButtonType> types = IntStream.range(0, buttons.length)
                .mapToObj(i -> new ButtonType(buttons[i], roleOf(i, buttons)))
                .toList();
        dialog.getDialogPane().getButtonTypes().setAll(types);
        return dialog.showAndWait().map(types::indexOf).orElse(buttons.length - 1);
    }

    @Override
    public Optional<Named> askName(String title, String initial, List<String> kinds, Consumer<String> check) {
        TextField name = Controls.identified("name", new TextField(initial));
        ComboBox<String> kind =
                Controls.identified("kind", new SearchableComboBox<>(FXCollections.observableArrayList(kinds)));
        kind.setValue(firstChoice(kinds));
        kind.setPrefWidth(170);
        kind.setVisibleRowCount(12);
        Controls.show(kind, !kinds.isEmpty());
        boolean confirmed = confirm(title, tr("OK"), Controls.line(Controls.growing(name), kind), name, () -> {
            check.accept(name.getText().strip());
            if (kind.getValue() == null) {
                throw new EditRefusedException(say("Choose a type from the list."));
            }
        });
        return confirmed ? Optional.of(new Named(name.getText().strip(), kind.getValue())) : Optional.empty();
    }

    @Override
    public Optional<NewCreature> askNewCreature(String placing, boolean initiallyPlaced, Consumer<NewCreature> check) {
        TextField name = Controls.identified("name", new TextField());
        VBox form = new VBox(6, name, new Label(tr("Start from")));
        ToggleGroup templates = new ToggleGroup();
        for (CreatureTemplate template : CreatureTemplate.values()) {
            addOption(form, templates, template, template.title(), template.description());
        }
        templates.selectToggle(templates.getToggles().get(0));
        CheckBox placed = Controls.identified("option", new CheckBox(placing));
        placed.setMnemonicParsing(false);
        placed.setSelected(initiallyPlaced);
        Supplier<NewCreature> answer = () -> new NewCreature(
                name.getText().strip(),
                (CreatureTemplate) templates.getSelectedToggle().getUserData(),
                placed.isSelected());
        boolean confirmed = confirm(
                tr("Name the new creature"),
                tr("OK"),
                new VBox(12, form, placed),
                name,
                () -> check.accept(answer.get()));
        return confirmed ? Optional.of(answer.get()) : Optional.empty();
    }

    /** Adds a radio button that stands for a value, with a line of help below it. */
    private static RadioButton addOption(VBox form, ToggleGroup group, Object value, Message title, Message help) {
        RadioButton option = new RadioButton(tr(title));
        option.setUserData(value);
        option.setToggleGroup(group);
        form.getChildren().addAll(option, Controls.paragraph(tr(help), "help", "under-option"));
        return option;
    }

    @Override
    public Optional<Path> createProject(Path parent, Template offered) {
        TextField name = Controls.identified(
                "name",
                new TextField(Documents.unique(
                        offered == Template.EMPTY
                                ? "my-creatures"
                                : offered.name().toLowerCase(Locale.ROOT),
                        taken -> Files.exists(parent.resolve(taken)))));
        TextField place = Controls.identified("place", new TextField(parent.toString()));
        Button browse = Controls.button(
                tr("Browse…"), () -> chooseFolder(parent).ifPresent(folder -> place.setText(folder.toString())));
        VBox form = new VBox(
                6,
                new Label(tr("Name")),
                name,
                new Label(tr("In the folder")),
                Controls.line(Controls.growing(place), browse),
                new Label(tr("Start from")));
        ToggleGroup templates = new ToggleGroup();
        for (Template template : Template.values()) {
            addOption(form, templates, template, template.title(), template.description())
                    .setSelected(template == offered);
        }
        Supplier<Path> folder =
                () -> Path.of(place.getText().strip()).resolve(name.getText().strip());
        boolean made = confirm(tr("New project"), tr("Create"), form, name, () -> {
            Renames.checkFileName(
                    SourceProject.of(List.of()), FileFormat.TREE, name.getText().strip());
            try {
                ((Template) templates.getSelectedToggle().getUserData()).create(folder.get());
            } catch (InvalidPathException wrong) {
                throw new EditRefusedException(say("{0} is not a folder's path.", place.getText()));
            }
        });
        return made ? Optional.of(folder.get()) : Optional.empty();
    }

    @Override
    public Optional<Path> chooseFolder(Path start) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(tr("Choose a folder"));
        chooser.setInitialDirectory(Files.isDirectory(start) ? start.toFile() : null);
        return Optional.ofNullable(chooser.showDialog(chooserOwner())).map(File::toPath);
    }

    @Override
    public List<Path> chooseFiles(Path start, List<String> endings) {
        FileChooser chooser = new FileChooser();
        List<String> patterns = endings.stream().map(ending -> "*." + ending).toList();
        chooser.setTitle(tr("Choose files"));
        chooser.setInitialDirectory(Files.isDirectory(start) ? start.toFile() : null);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(String.join(", ", patterns), patterns));
        return requireNonNullElse(chooser.showOpenMultipleDialog(chooserOwner()), List.<File>of()).stream()
                .map(File::toPath)
                .toList();
    }

    @Override
    public Optional<Path> chooseFileToSave(Path start, String name) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(tr("Save"));
        chooser.setInitialDirectory(Files.isDirectory(start) ? start.toFile() : null);
        chooser.setInitialFileName(name);
        return Optional.ofNullable(chooser.showSaveDialog(chooserOwner())).map(File::toPath);
    }

    /** On Linux a chooser blocks the editor anyway, and one with an owner makes the window manager stop maximising that window. */
    private @Nullable Stage chooserOwner() {
        return System.getProperty("os.name").equals("Linux") ? null : frames.get(0).stage;
    }

    @Override
    public void report(String title, String text, List<Problem> details) {
        TextArea list = Controls.identified(
                "details",
                new TextArea(details.stream()
                        .map(each -> each.place().file() + ":" + each.place().line()
                                + (each.place().node() == null
                                        ? ""
                                        : "  " + each.place().node()) + "\n" + tr(each.message()) + " "
                                + tr(each.hint()))
                        .collect(Collectors.joining("\n\n"))));
        list.setEditable(false);
        list.setWrapText(true);
        list.setFocusTraversable(false);
        list.setMinHeight(Math.min(320, 30 + 70 * details.size()));
        Controls.show(list, !details.isEmpty());
        show(title, new VBox(8, Controls.paragraph(text), list));
    }

    @Override
    public void announce(String title, String text, List<Problem> details) {
        if (details.isEmpty()) {
            notify(text, false);
        } else {
            report(title, text, details);
        }
    }

    @Override
    public boolean chooseTerrain(LevelChoices choices) {
        return LevelImportDialog.ask(choices, this::dialog);
    }

    @Override
    public Optional<Set<TargetLanguage>> chooseLanguages(Set<TargetLanguage> initially) {
        return LanguagesDialog.ask(initially, this::dialog);
    }

    @Override
    public void showDocument(Path file) {
        opener.accept(file);
    }

    @Override
    public void pick(String prompt, List<Choice> choices, Function<String, Optional<Choice>> forTyped) {
        frames.get(0).picker.show(prompt, choices, forTyped);
    }

    /** Stays open, showing the reason, for as long as {@code attempt} throws an {@link EditRefusedException}. */
    private boolean confirm(String title, String verb, Node content, TextField first, Runnable attempt) {
        Label trouble = Controls.paragraph("", "mistake");
        trouble.setMinHeight(34);
        Dialog<ButtonType> dialog = dialog(title, new VBox(8, content, trouble));
        ButtonType confirm = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane()
                .getButtonTypes()
                .setAll(confirm, new ButtonType(tr("Cancel"), ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.getDialogPane().lookupButton(confirm).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                attempt.run();
            } catch (EditRefusedException refusal) {
                trouble.setText(tr(refusal.reason()));
                event.consume();
            }
        });
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER
                    && (event.getTarget() instanceof RadioButton || event.getTarget() instanceof CheckBox)) {
                ((Button) dialog.getDialogPane().lookupButton(confirm)).fire();
            }
        });
        dialog.setOnShown(event -> Platform.runLater(first::requestFocus));
        return dialog.showAndWait().equals(Optional.of(confirm));
    }

    private Dialog<ButtonType> dialog(String title, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        Stage owner = frames.get(0).stage;
        dialog.initOwner(owner);
        blockWindowsDuring(dialog);
        dialog.setTitle(title);
        // Some window managers ignore the place that JavaFX computes while the dialog opens.
        dialog.addEventHandler(
                DialogEvent.DIALOG_SHOWN,
                event -> Platform.runLater(() -> {
                    dialog.setX(owner.getX()
                            + (owner.getWidth() - dialog.getDialogPane().prefWidth(-1)) / 2);
                    dialog.setY(owner.getY() + owner.getHeight() / 5);
                }));
        VBox body = new VBox(12, Controls.styled(new Label(title), "subject"), content);
        body.setPrefWidth(470);
        body.setPadding(new Insets(16, 16, 4, 16));
        dialog.getDialogPane().setContent(new StackPane(body));
        Fonts.apply(dialog.getDialogPane(), owner.getScene().getStylesheets());
        return dialog;
    }

    /** JavaFX makes a modal dialog's owner fixed in size, at which Linux's window managers stop maximising it. So this blocks the windows by hand. */
    private void blockWindowsDuring(Dialog<?> dialog) {
        dialog.initModality(Modality.NONE);
        EventHandler<Event> block = event -> {
            event.consume();
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED || event.getEventType() == KeyEvent.KEY_PRESSED) {
                dialog.getDialogPane().getScene().getWindow().requestFocus();
            }
        };
        List<EventType<? extends Event>> blocked = List.of(InputEvent.ANY, WindowEvent.WINDOW_CLOSE_REQUEST);
        for (WindowFrame frame : frames) {
            dialog.addEventHandler(
                    DialogEvent.DIALOG_SHOWING,
                    event -> blocked.forEach(type -> frame.stage.addEventFilter(type, block)));
            dialog.addEventHandler(
                    DialogEvent.DIALOG_HIDDEN,
                    event -> blocked.forEach(type -> frame.stage.removeEventFilter(type, block)));
        }
    }

    private static ButtonBar.ButtonData roleOf(int i, String[] buttons) {
        if (i == 0) {
            return ButtonBar.ButtonData.OK_DONE;
        }
        return i == buttons.length - 1 ? ButtonBar.ButtonData.CANCEL_CLOSE : ButtonBar.ButtonData.OTHER;
    }

    private static String firstChoice(List<String> kinds) {
        if (kinds.contains(tr("(none)"))) {
            return tr("(none)");
        }
        return kinds.contains("number") ? "number" : "";
    }
}
