package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.ExpressionPart;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.form.FormValues;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The editor of an expression: coloured, completed and checked as it is typed, with the live value of the part under the pointer. */
final class ExpressionEditor extends TypedEditor {
    private static final ExpressionPart NOTHING = new ExpressionPart(0, 0);

    /** What is wrong with the text that is being typed; empty if nothing is. */
    final StringProperty typingMistake = new SimpleStringProperty("");

    private final ExpressionArea area = new ExpressionArea();
    private final Completer completer;
    private final LiveValueTip tip;
    private ExpressionPart underlined = NOTHING;

    ExpressionEditor(FieldBinding field) {
        super(field);
        completer = new Completer(area, field::help);
        tip = new LiveValueTip(area, field);
        area.setPlaceholder(Controls.styled(new Label(prompt()), "prompt"), Pos.CENTER_LEFT);
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        commitOnLeaving(area);
        area.plainTextChanges().subscribe(change -> Platform.runLater(this::check));
        tip.part.subscribe((old, now) -> colour());
        area.focusedProperty().subscribe((old, focused) -> {
            if (!focused) {
                area.deselect();
            }
        });
    }

    /** Goes on from text that was begun in a plain box. */
    void continueTyping(String text) {
        area.replaceText(text.replaceFirst("^=", ""));
        completer.offer(false);
    }

    @Override
    public ExpressionArea control() {
        return area;
    }

    @Override
    public void refresh() {
        super.refresh();
        check();
    }

    @Override
    String text() {
        return area.getText();
    }

    @Override
    void setText(String text) {
        area.replaceText(text);
        area.getUndoManager().forgetHistory();
    }

    @Override
    String textOf(@Nullable Json value) {
        String source = field.allowsExpression()
                ? FormValues.asExpression(value, field.type())
                : FormValues.show(value, field.shape());
        // The box turns every line ending into \n, and that is not typing.
        return source.replaceAll("\r\n?", "\n");
    }

    @Override
    @Nullable
    Json read(String text) {
        return FormValues.read(text, field.shape(), true);
    }

    private void press(KeyEvent event) {
        if (completer.handles(event)) {
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            if (event.isShiftDown()) {
                area.replaceSelection("\n");
            } else {
                commit();
                area.selectAll();
            }
        } else {
            pressCommonKey(event, area);
        }
    }

    /** Finds the first mistake. One in a value that has been entered is explained by the checker, so here it is only underlined. */
    private void check() {
        String source = text().replaceFirst("^=", " ");
        Optional<ExpressionException> mistake = Optional.empty();
        if (isTyped()) {
            mistake = field.help().checkTyping(source, field.type());
        } else if (field.problem().isPresent()) {
            mistake = field.help().check(source, field.type());
        }
        typingMistake.set(mistake.filter(found -> isTyped())
                .map(found -> tr(found.problem()) + " " + tr(found.hint()))
                .orElse(""));
        underlined = mistake.map(found -> rangeOf(found.token(), source)).orElse(NOTHING);
        colour();
    }

    /** Something that is missing at the end is marked on the last character. */
    private static ExpressionPart rangeOf(Token token, String source) {
        if (token.kind() == Token.Kind.END) {
            int end = source.stripTrailing().length();
            return new ExpressionPart(Math.max(0, end - 1), end);
        }
        return new ExpressionPart(token.start(), token.end());
    }

    private void colour() {
        area.colour(underlined, tip.part.get().orElse(NOTHING));
    }
}
