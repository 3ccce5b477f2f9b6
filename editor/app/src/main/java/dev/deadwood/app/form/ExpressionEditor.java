package dev.deadwood.app.form;

import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.ExpressionPart;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.form.FormValues;
import dev.deadwood.tools.model.form.MissingName;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The editor of an expression: coloured, completed and checked as it is typed, with the live value of the part under the pointer. */
final class ExpressionEditor extends TypedEditor {
    private static final ExpressionPart NOTHING = new ExpressionPart(0, 0);

    /** The first mistake in the text, typed or entered. */
    final ObjectProperty<Optional<ExpressionException>> mistake = new SimpleObjectProperty<>(Optional.empty());

    private final ExpressionArea area = new ExpressionArea();
    private final Completer completer;
    private final LiveValueTip tip;
    private ExpressionPart underlined = NOTHING;

    ExpressionEditor(FieldBinding field) {
        super(field);
        completer = new Completer(area, field::help);
        tip = new LiveValueTip(
                area, field, part -> part.start() >= underlined.end() || part.end() <= underlined.start());
        area.setPrompt(prompt());
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        commitOnLeaving(area);
        area.plainTextChanges().subscribe(change -> Platform.runLater(this::check));
        tip.part.subscribe((old, now) -> colour());
        area.focusedProperty().subscribe((old, focused) -> {
            if (!focused) {
                area.deselect();
            }
        });
        // As in any box, arriving by the keyboard selects the text.
        area.focusVisibleProperty().subscribe((old, byKeyboard) -> {
            if (byKeyboard) {
                area.selectAll();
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

    /** An entered text is looked at only if the checker has found something, which keeps a refresh cheap. */
    private void check() {
        String source = text().replaceFirst("^=", " ");
        Optional<ExpressionException> found = Optional.empty();
        if (isTyped()) {
            found = field.help().checkTyping(source, field.type());
        } else if (field.problem().isPresent()) {
            found = field.help().check(source, field.type());
        }
        mistake.set(found);
        underlined = found.map(each -> rangeOf(each.token(), source)).orElse(NOTHING);
        colour();
    }

    /** The name that the mistake is about, if it could be made. */
    Optional<MissingName> missingName() {
        return mistake.get().flatMap(found -> MissingName.of(found, text()));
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
