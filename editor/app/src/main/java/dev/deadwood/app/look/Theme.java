package dev.deadwood.app.look;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import org.controlsfx.control.PopOver;

/** Gives windows and pop-overs the editor's style sheets and font. */
public final class Theme {
    private static final List<String> SHEETS = Stream.of(
                    "base.css", "controlsfx.css", "canvas.css", "world.css", "forms.css", "debugger.css", "balance.css")
            .map(name -> requireNonNull(Theme.class.getResource(name)).toExternalForm())
            .toList();

    private Theme() {}

    public static void apply(Scene scene) {
        scene.getStylesheets().setAll(SHEETS);
        useFont(scene.getRoot());
    }

    /** A pop-over that opens at once, stays attached to its owner and matches the editor. */
    public static PopOver popOver(Node content) {
        PopOver popOver = new PopOver(content);
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        // Without a compositor, whatever is transparent around an arrow or a round corner shows as white.
        popOver.setArrowSize(0);
        popOver.setCornerRadius(0);
        popOver.getRoot().getStylesheets().setAll(SHEETS);
        useFont(popOver.getRoot());
        return popOver;
    }

    private static void useFont(Parent root) {
        Fonts.apply(root, SHEETS);
    }
}
