package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.form.FormRow;
import dev.deadwood.tools.model.form.FormValues;
import dev.deadwood.tools.model.form.MissingName;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** One field on one row: its label, its control and its buttons, with whatever is wrong with it below. In a table it has no label. */
final class FieldView extends GridPane {
    static final double INDENT = 10;
    private static final double LABEL_PERCENT = 36;

    /** Any wider, and the eye loses the line from a label to its value. */
    private static final double WIDEST = 660;

    /** In a form narrower than this, a long expression or note takes the whole width, below its label. */
    private static final double NARROW = 440;

    private static final double BUTTONS_AND_PADDING = 62;
    private static final double CHARACTER_WIDTH = 6.4;
    private static final int LEAST_NOTE_ROWS = 2;
    private static final int MOST_NOTE_ROWS = 16;
    private static final PseudoClass SET = PseudoClass.getPseudoClass("set");

    final FieldBinding field;
    private final boolean inTable;
    private final Label name;
    private final HBox slot = Controls.styled(new HBox(), "field-slot");
    private final HBox buttons = Controls.styled(new HBox(), "field-buttons");
    private final Label idle = Controls.paragraph("", "idle");
    private final Label trouble = Controls.paragraph("", "mistake");
    private final Optional<ReferenceButtons> reference;
    private final @Nullable ToggleButton formula;
    private final Button reset;
    private @Nullable MissingNameLink createName;
    private Editor editor;

    FieldView(FieldBinding field, boolean inTable) {
        this.field = field;
        this.inTable = inTable;
        name = Controls.paragraph(tr(field.row.label()), "field-name");
        reference = ReferenceButtons.of(field);
        reset = Controls.styled(
                field.row.removable()
                        ? Controls.iconButton(MaterialDesignT.TRASH_CAN_OUTLINE, tr("Remove"), () -> field.set(null))
                        : Controls.iconButton(
                                MaterialDesignR.RESTORE, tr("Reset to the default"), () -> field.set(null)),
                "reset");
        formula = field.allowsExpression() && !Type.isRunTimeOnly(field.type()) && !inTable ? formulaButton() : null;
        editor = install(isExpression());
        getStyleClass().add(inTable ? "cell-field" : "field");
        if (inTable) {
            arrangeAsCell();
        } else {
            arrangeAsRow();
        }
        field.refusal.subscribe((old, now) -> showTrouble());
        focusWithinProperty().subscribe((old, focused) -> {
            if (!focused) {
                Platform.runLater(this::chooseEditor);
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressButton);
        SweepMenu.install(this, field);
        refresh();
    }

    private ToggleButton formulaButton() {
        ToggleButton button = Controls.flat(
                new ToggleButton(), MaterialDesignF.FUNCTION_VARIANT, tr("Switch between a value and an expression"));
        button.setOnAction(event -> switchMode());
        return Controls.styled(button, "formula");
    }

    private void arrangeAsCell() {
        add(slot, 0, 0);
        setHgrow(slot, Priority.ALWAYS);
        setAlignment(Pos.CENTER_LEFT);
        reference.ifPresent(both -> add(both, 1, 0));
        setOnMouseEntered(event -> Tooltip.install(
                this, field.row.idle().map(why -> new Tooltip(tr(why))).orElse(null)));
    }

    private void arrangeAsRow() {
        setMaxWidth(WIDEST);
        ColumnConstraints labels = new ColumnConstraints();
        labels.setPercentWidth(LABEL_PERCENT);
        getColumnConstraints()
                .addAll(labels, new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
        reference.ifPresent(buttons.getChildren()::add);
        Stream.of(formula, reset).filter(Objects::nonNull).forEach(buttons.getChildren()::add);
        addRow(0, name, slot, buttons);
        add(idle, 1, 2, 2, 1);
        add(trouble, 0, 3, 3, 1);
        setValignment(name, VPos.TOP);
        Insets indent = new Insets(0, 4, 0, INDENT * field.row.depth());
        Stream.of(name, trouble).forEach(label -> setMargin(label, indent));
        Controls.explain(name, FieldHelp.of(field.row).asTooltip());
        widthProperty().subscribe((old, now) -> Platform.runLater(this::placeControl));
    }

    private void placeControl() {
        if (inTable) {
            return;
        }
        boolean isNarrow = getWidth() > 0 && getWidth() < NARROW;
        double besideLabel = getWidth() * (1 - LABEL_PERCENT / 100) - BUTTONS_AND_PADDING;
        boolean needsRoom = editor.control() instanceof ExpressionArea area && !area.fitsOnOneLine(besideLabel);
        if (editor.control() instanceof TextArea note) {
            needsRoom = rowsOf(note.getText(), besideLabel) > LEAST_NOTE_ROWS;
            int rows = rowsOf(note.getText(), isNarrow && needsRoom ? getWidth() - BUTTONS_AND_PADDING : besideLabel);
            note.setPrefRowCount(Math.max(LEAST_NOTE_ROWS, Math.min(MOST_NOTE_ROWS, rows)));
        }
        if (isNarrow && needsRoom) {
            setConstraints(slot, 0, 1, 3, 1);
            setMargin(slot, new Insets(0, 0, 2, INDENT * field.row.depth()));
        } else {
            setConstraints(slot, 1, 0, 1, 1);
            setMargin(slot, null);
        }
    }

    /** About how many rows a note wraps to. */
    private static int rowsOf(String text, double width) {
        double characters = Math.max(1, width / CHARACTER_WIDTH);
        return text.lines()
                .mapToInt(line -> 1
                        + (int) (line.codePoints()
                                        .map(each -> Character.isIdeographic(each) ? 2 : 1)
                                        .sum()
                                / characters))
                .sum();
    }

    /** A cell's message, which its table shows below itself. */
    Node trouble() {
        return trouble;
    }

    void refresh() {
        Json written = field.written();
        chooseEditor();
        editor.refresh();
        reference.ifPresent(ReferenceButtons::refresh);
        reset.setVisible(
                field.row.removable() || (written != null && !field.row.field().required()));
        pseudoClassStateChanged(SET, written != null);
        idle.setText(field.row.idle().map(Texts::tr).orElse(""));
        Controls.show(idle, field.row.idle().isPresent());
        // A mistake must stay within reach, since it stops the project whether or not the field applies.
        boolean disabled = field.row.idle().isPresent()
                && field.problem().filter(Problem::isError).isEmpty();
        Stream.of(name, slot).forEach(part -> part.setDisable(disabled));
        showTrouble();
    }

    /** Turns to the same field, perhaps of something else. Keeping the controls is what makes a change of selection quick. */
    void rebind(String path, FormRow.Value row, boolean sameSubject) {
        if (sameSubject && field.row.at().equals(row.at())) {
            field.row = row;
            return;
        }
        field.rebind(path, row);
        if (isExpression() != editor instanceof ExpressionEditor) {
            replaceEditor(isExpression());
        }
    }

    void focus() {
        Node input = editor.control();
        // A control that has just been made has no skin yet, and would lose its selection on getting one.
        input.applyCss();
        input.requestFocus();
        if (input instanceof TextField box) {
            box.selectAll();
        } else if (input instanceof ExpressionArea area) {
            area.selectAll();
        }
    }

    /** The small buttons take no focus, so they have keys instead. */
    private void pressButton(KeyEvent event) {
        if (!event.isShortcutDown()) {
            return;
        }
        if (event.getCode() == KeyCode.E && formula != null) {
            formula.fire();
            event.consume();
        } else if (event.getCode() == KeyCode.R && reset.isVisible()) {
            reset.fire();
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER && reference.isPresent()) {
            event.consume();
            reference.get().create();
        } else if (event.getCode() == KeyCode.ENTER && createName != null && createName.isVisible()) {
            event.consume();
            createName.fire();
        }
    }

    private boolean isExpression() {
        // A test that is not yet given is most likely going to be an expression.
        boolean openTest = field.effective() == null && field.type() == Type.BOOL && !inTable;
        boolean listInACell = inTable && field.type() instanceof Type.ListOf list && !FormValues.isInline(list);
        return field.isBareExpression()
                || (field.allowsExpression()
                        && (openTest
                                || listInACell
                                || Type.isRunTimeOnly(field.type())
                                || Literals.expression(field.effective()).isPresent()));
    }

    /** Follows what is written, except that an expression editor stays while it has the focus or holds refused text. */
    private void chooseEditor() {
        boolean hasExpressionEditor = editor instanceof ExpressionEditor;
        boolean inUse = editor.control().isFocusWithin() && (hasExpressionEditor || field.written() == null);
        if (isExpression() != hasExpressionEditor
                && !inUse
                && field.refusal.get().isEmpty()) {
            replaceEditor(isExpression());
        }
    }

    private void replaceEditor(boolean asExpression) {
        boolean focused = editor.control().isFocusWithin();
        editor = install(asExpression);
        editor.refresh();
        placeControl();
        if (focused) {
            focus();
        }
    }

    private Editor install(boolean asExpression) {
        Editor made = asExpression ? expressionEditor() : Editors.of(field, inTable);
        if (made instanceof TextEditor text
                && field.allowsExpression()
                && List.of(Type.NUMBER, Type.POINT).contains(field.type())) {
            text.onExpression(this::continueAsExpression);
        }
        if (made.control() instanceof TextArea note) {
            note.textProperty().subscribe((old, now) -> placeControl());
        }
        made.control()
                .setId(
                        inTable
                                ? "cell-" + String.join("-", field.row.at().steps())
                                : "field-" + field.row.at().last());
        slot.getChildren().setAll(Controls.growing(made.control()));
        if (formula != null) {
            formula.setSelected(asExpression);
        }
        return made;
    }

    private ExpressionEditor expressionEditor() {
        ExpressionEditor made = new ExpressionEditor(field);
        made.mistake.subscribe((old, now) -> showTrouble());
        made.control().textProperty().subscribe((old, now) -> placeControl());
        return made;
    }

    private void continueAsExpression(String typed) {
        replaceEditor(true);
        ((ExpressionEditor) editor).continueTyping(typed);
    }

    private void switchMode() {
        boolean wanted = !(editor instanceof ExpressionEditor);
        PendingText.commit(getScene());
        if (!wanted && isExpression()) {
            field.set(FormValues.plain(field.effective(), field.row.field()));
        }
        replaceEditor(wanted);
        focus();
    }

    /** A refusal comes first, then a mistake that the expression editor underlines, then what the checker found. */
    private void showTrouble() {
        String text = field.refusal.get();
        boolean isWarning = false;
        if (text.isEmpty()
                && editor instanceof ExpressionEditor expression
                && (expression.isTyped() || expression.mistake.get().isPresent())) {
            text = expression
                    .mistake
                    .get()
                    .map(found -> tr(found.problem()) + " " + tr(found.hint()))
                    .orElse("");
        } else if (text.isEmpty()) {
            Optional<Problem> found = field.problem();
            text = found.map(each -> tr(each.message()) + " " + tr(each.hint())).orElse("");
            isWarning = found.filter(each -> !each.isError()).isPresent();
        }
        trouble.setText(text);
        trouble.pseudoClassStateChanged(Styles.STATE_WARNING, isWarning);
        Controls.show(trouble, !text.isEmpty());
        editor.control().pseudoClassStateChanged(Styles.STATE_DANGER, !text.isEmpty() && !isWarning);
        offerToCreate(editor instanceof ExpressionEditor expression ? expression.missingName() : Optional.empty());
    }

    private void offerToCreate(Optional<MissingName> missing) {
        if (createName == null && missing.isPresent() && !inTable) {
            createName = new MissingNameLink(field);
            add(createName, 0, 4, 3, 1);
            setMargin(createName, getMargin(trouble));
        }
        if (createName != null) {
            createName.show(missing);
        }
    }
}
