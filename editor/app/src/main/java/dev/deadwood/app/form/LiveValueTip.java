package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Theme;
import dev.deadwood.app.model.LiveValues;
import dev.deadwood.core.internal.compile.expression.ExpressionPart;
import dev.deadwood.tools.run.debug.LiveValue;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;

/** Shows the value of the part of an expression that is under the pointer, and keeps it current while the world runs. */
final class LiveValueTip {
    /** The part under the pointer. */
    final ObjectProperty<Optional<ExpressionPart>> part = new SimpleObjectProperty<>(Optional.empty());

    private final ExpressionArea area;
    private final FieldBinding field;
    private final Predicate<ExpressionPart> sound;
    private @Nullable Tip tip;
    private Subscription following = Subscription.EMPTY;
    private boolean waiting;

    /** Whether the world has moved on since the question that is waiting was asked. */
    private boolean isOutdated;

    /** Made when it is first needed, since most boxes are never pointed at. */
    private record Tip(PopOver popOver, Label source, Label value, Label remark) {}

    /** A part that is not {@code sound} has a mistake, whose message the tip would only cover. */
    LiveValueTip(ExpressionArea area, FieldBinding field, Predicate<ExpressionPart> sound) {
        this.sound = sound;
        this.area = area;
        this.field = field;
        area.addEventHandler(MouseEvent.MOUSE_MOVED, this::point);
        area.addEventHandler(MouseEvent.MOUSE_EXITED, event -> show(Optional.empty()));
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> show(Optional.empty()));
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> show(Optional.empty()));
        area.sceneProperty().subscribe((old, now) -> show(Optional.empty()));
        area.textProperty().subscribe((old, now) -> Platform.runLater(() -> show(Optional.empty())));
    }

    private void point(MouseEvent event) {
        OptionalInt character = area.hit(event.getX(), event.getY()).getCharacterIndex();
        show(
                character.isPresent()
                        ? ExpressionPart.at(area.getText(), character.getAsInt())
                                .filter(sound)
                        : Optional.empty());
    }

    private void show(Optional<ExpressionPart> wanted) {
        if (wanted.equals(part.get())) {
            return;
        }
        following.unsubscribe();
        if (tip != null) {
            tip.popOver().hide();
        }
        part.set(wanted);
        if (wanted.isPresent()) {
            following = field.model.preview.debugFrame.subscribe(frame -> ask());
        }
    }

    /** One question at a time, so that a busy world is not buried in them. */
    private void ask() {
        ExpressionPart asked = part.get().orElse(null);
        isOutdated = waiting;
        if (waiting || asked == null || asked.end() > area.getLength()) {
            return;
        }
        waiting = true;
        String source = asked.textIn(area.getText());

        LiveValues.ask(field.model, field.path(), source, value -> {
            waiting = false;
            boolean samePart = part.get().equals(Optional.of(asked));
            if (samePart) {
                fill(asked, source, value);
            }
            if (!samePart || isOutdated) {
                ask();
            }
        });
    }

    private void fill(ExpressionPart shown, String source, LiveValue value) {
        Tip ready = tip == null ? make() : tip;
        tip = ready;
        ready.source().setText(source.replaceAll("\\s+", " "));
        ready.value().setText(value.text());
        Controls.show(ready.value(), !value.text().isEmpty());
        ready.remark().setText(tr(value.remark()));
        Bounds box = area.localToScreen(area.getLayoutBounds());
        if (!ready.popOver().isShowing() && box != null) {
            Bounds text =
                    area.getCharacterBoundsOnScreen(shown.start(), shown.end()).orElse(box);
            ready.popOver().show(area, text.getCenterX(), box.getMaxY() + 8);
        }
    }

    private static Tip make() {
        Label source = Controls.styled(new Label(), "source");
        Label value = Controls.paragraph("", "live-value");
        Label remark = Controls.paragraph("", "help");
        PopOver popOver = Theme.popOver(Controls.styled(new VBox(source, value, remark), "value-tip"));
        popOver.setArrowLocation(PopOver.ArrowLocation.TOP_CENTER);

        popOver.setAutoHide(false);
        popOver.setHideOnEscape(false);
        popOver.setAutoFix(true);
        return new Tip(popOver, source, value, remark);
    }
}
