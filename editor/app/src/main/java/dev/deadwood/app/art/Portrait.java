package dev.deadwood.app.art;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.asset.Sheet;
import dev.deadwood.tools.model.asset.Sprite;
import dev.deadwood.tools.run.picture.PortraitArt;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The picture of a creature or an item, large: its sprite, playing, or else its figure. It follows edits and changes on disk. */
public final class Portrait extends VBox {
    /** The choice that shows the whole sheet with its frames numbered. No animation has this name. */
    private static final String SHEET = "";

    private final ProjectModel model;
    private final ObservableValue<String> path;
    private final PortraitCanvas canvas = new PortraitCanvas();
    private final FlowPane choices = new FlowPane(4, 4);
    private final Label caption = Controls.identified("portrait-caption", Controls.paragraph("", "help"));
    private List<String> offered = List.of();
    private String chosen = Sprite.IDLE;
    private Subscription following = Subscription.EMPTY;

    /** {@code path} is that of the file to show. It listens and plays only while it is in a scene, so it needs no closing. */
    public Portrait(ProjectModel model, ObservableValue<String> path) {
        super(6);
        this.model = model;
        this.path = path;
        setId("portrait");
        getChildren().addAll(canvas, choices, caption);
        sceneProperty().subscribe(scene -> {
            following.unsubscribe();
            following = Subscription.EMPTY;
            canvas.stop();
            if (scene != null) {
                following = Subscription.combine(
                        model.project.subscribe(this::refresh),
                        model.assets.current.subscribe(this::refresh),
                        path.subscribe(this::refresh));
                refresh();
            }
        });
    }

    private void refresh() {
        SourceProject project = model.project.get();
        ProjectAssets assets = model.assets.current.get();
        SourceFile file = project.file(path.getValue())
                .filter(found ->
                        found.kind().equals(FileFormat.CREATURE) || found.kind().equals(FileFormat.ITEM))
                .orElse(null);
        if (file == null) {
            offer(List.of());
            canvas.showFigure(brush -> {});
            caption.setText("");
            return;
        }
        Sprite sprite = (file.kind().equals(FileFormat.ITEM) ? assets.items() : assets.creatures()).get(file.name());
        if (sprite == null) {
            offer(List.of());
            canvas.showFigure(brush -> PortraitArt.figure(brush, project, file));
        } else {
            show(sprite);
        }
        Optional<Problem> problem = assets.problems().stream()
                .filter(each -> each.place().file().equals(file.path())
                        && each.place().pointer().startsWith("/look"))
                .findFirst();
        caption.setText(problem.map(each -> tr(each.message())).orElseGet(() -> describe(sprite)));
        caption.getStyleClass().setAll("label", problem.isPresent() ? "doubt" : "help");
    }

    private void show(Sprite sprite) {
        offer(
                sprite.sheet().count() == 1
                        ? List.of()
                        : Stream.concat(sprite.animationNames().stream(), Stream.of(SHEET))
                                .toList());
        if (!offered.contains(chosen)) {
            chosen = Sprite.IDLE;
        }
        choices.getChildren()
                .forEach(button -> ((ToggleButton) button).setSelected(chosen.equals(button.getUserData())));
        if (chosen.equals(SHEET)) {
            canvas.showSheet(sprite.sheet());
        } else {
            canvas.play(sprite.sheet(), sprite.animations().getOrDefault(chosen, sprite.idle()));
        }
    }

    private void offer(List<String> names) {
        Controls.show(choices, !names.isEmpty());
        if (!names.equals(offered)) {
            offered = names;
            choices.getChildren().setAll(names.stream().map(this::choice).toList());
        }
    }

    private ToggleButton choice(String name) {
        ToggleButton button = new ToggleButton(name.equals(SHEET) ? tr("All frames") : name);
        button.setId(name.equals(SHEET) ? "portrait-sheet" : "play-" + name);
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setUserData(name);
        button.setOnAction(event -> {
            chosen = name;
            refresh();
        });
        return button;
    }

    private static String describe(@Nullable Sprite sprite) {
        if (sprite == null) {
            return tr("Drop a PNG file on the form to use your own picture.");
        }
        Sheet sheet = sprite.sheet();
        if (sheet.count() == 1) {
            return sprite.path();
        }
        return tr(
                "{0}: {1} frames of {2} × {3}", sprite.path(), sheet.count(), sheet.frameWidth(), sheet.frameHeight());
    }
}
