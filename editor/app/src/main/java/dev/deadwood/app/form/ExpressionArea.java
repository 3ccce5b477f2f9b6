package dev.deadwood.app.form;

import dev.deadwood.app.look.Controls;
import dev.deadwood.core.internal.compile.expression.ExpressionPart;
import dev.deadwood.tools.model.form.ExpressionColours;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.ScrollEvent;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.wellbehaved.event.EventPattern;
import org.fxmisc.wellbehaved.event.InputMap;
import org.fxmisc.wellbehaved.event.Nodes;

/** A box that colours an expression, and grows to as many lines as it needs. */
final class ExpressionArea extends StyleClassedTextArea {
    /** A longer expression scrolls. */
    private static final int MOST_LINES = 12;

    /** Measures text in the font that the style sheet gives the box. */
    private static final Text RULER = new Text();

    static {
        RULER.setFont(Font.font("Monospaced", 12));
    }

    /** What the colours were last set for. Setting them is slow, and a form is refreshed at every edit. */
    private List<Object> coloured = List.of();

    ExpressionArea() {
        super(false);
        getStyleClass().add("expression");
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        setMinWidth(0);
        setPrefWidth(60);
        // Tab moves on, as in any field.
        Nodes.addInputMap(this, InputMap.ignore(EventPattern.keyPressed(KeyCode.TAB, KeyCombination.SHIFT_ANY)));
        textProperty().subscribe((old, now) -> requestLayout());
        plainTextChanges().subscribe(change -> coloured = List.of());
        widthProperty().subscribe((old, now) -> Platform.runLater(this::requestLayout));
        addEventFilter(ScrollEvent.SCROLL, this::scrollTheForm);
    }

    /** Shows a grey text while the box is empty. */
    void setPrompt(String text) {
        Label prompt = Controls.styled(new Label(text), "prompt");
        prompt.prefWidthProperty()
                .bind(widthProperty()
                        .map(width -> width.doubleValue()
                                - getInsets().getLeft()
                                - getInsets().getRight()));
        setPlaceholder(prompt, Pos.CENTER_LEFT);
    }

    /** Colours the text, underlines one range as a mistake and shades another. Either may be empty. */
    void colour(ExpressionPart mistake, ExpressionPart shaded) {
        List<Object> wanted = List.of(getText(), mistake, shaded);
        if (getLength() == 0 || wanted.equals(coloured)) {
            return;
        }
        coloured = wanted;
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        ExpressionColours.of(getText())
                .forEach(span ->
                        spans.add(List.of("token-" + span.kind().name().toLowerCase(Locale.ROOT)), span.length()));
        setStyleSpans(0, spans.create());
        addStyle(mistake, "wrong");
        addStyle(shaded, "pointed");
    }

    private void addStyle(ExpressionPart part, String style) {
        int end = Math.min(part.end(), getLength());
        if (part.start() < end) {
            setStyleSpans(
                    part.start(),
                    getStyleSpans(part.start(), end)
                            .mapStyles(old -> Stream.concat(old.stream(), Stream.of(style))
                                    .toList()));
        }
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        double height = Math.min(textHeight(width < 0 ? getWidth() : width), MOST_LINES * measure(" ", 0));
        return Math.ceil(height) + getInsets().getTop() + getInsets().getBottom();
    }

    boolean fitsOnOneLine(double width) {
        return textHeight(width) <= measure(" ", 0);
    }

    private double textHeight(double width) {
        return measure(
                getText(),
                Math.max(0, width - getInsets().getLeft() - getInsets().getRight()));
    }

    private static double measure(String text, double width) {
        RULER.setText(text);
        RULER.setWrappingWidth(width);
        return RULER.getLayoutBounds().getHeight();
    }

    private void scrollTheForm(ScrollEvent event) {
        if (textHeight(getWidth()) <= getHeight()) {
            event.consume();
            getParent().fireEvent(event.copyFor(getParent(), getParent()));
        }
    }
}
