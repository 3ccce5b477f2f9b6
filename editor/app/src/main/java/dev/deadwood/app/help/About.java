package dev.deadwood.app.help;

import static dev.deadwood.app.text.Texts.tr;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.app.look.Controls;
import java.util.Locale;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The editor's version and licence, and what it runs on, for a bug report. */
public final class About extends HBox {
    public About(Image icon) {
        super(16);
        ImageView logo = new ImageView(icon);
        logo.setFitWidth(72);
        logo.setFitHeight(72);
        // Only the jar knows its version.
        String version =
                requireNonNullElse(About.class.getPackage().getImplementationVersion(), tr("(built from source)"));
        String system = String.format(
                Locale.ROOT,
                "Java %s · JavaFX %s · %s %s",
                System.getProperty("java.version"),
                System.getProperty("javafx.version"),
                System.getProperty("os.name"),
                System.getProperty("os.arch"));
        getChildren()
                .addAll(
                        logo,
                        new VBox(
                                6,
                                Controls.identified(
                                        "version", Controls.paragraph("Deadwood " + version, "panel-title")),
                                Controls.paragraph(tr("Draw a creature's brain, and watch it live.")),
                                Controls.paragraph(
                                        tr("Free software under the MIT licence, by the Deadwood authors."), "help"),
                                Controls.paragraph(system, "help")));
    }
}
