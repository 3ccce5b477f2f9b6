package dev.deadwood.app.debug;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.DebugModel;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.tools.run.debug.Ability;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.Timeline;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.beans.property.IntegerProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Play, pause, step, speed and seed. */
public final class TransportBar extends HBox {
    private final Label clock = Controls.identified("clock", Controls.firm("", "clock"));
    private final Label remark = Controls.identified(
            "timeline-remark",
            Controls.styled(new Label("", new FontIcon(MaterialDesignI.INFORMATION_OUTLINE)), "help"));

    public TransportBar(ProjectModel model, Runnable saveRun) {
        PreviewModel preview = model.preview;
        Button play = Controls.identified(
                "play", Controls.iconButton(MaterialDesignP.PAUSE, tr("Play or pause (F5)"), preview::togglePlaying));
        Runnable showPlay =
                () -> play.setGraphic(new FontIcon(preview.isRunning() ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY));
        preview.playing.subscribe(on -> showPlay.run());
        preview.editingWorld.subscribe(on -> showPlay.run());
        getStyleClass().addAll("panel-header", "transport");
        getChildren()
                .addAll(
                        new AbilityGuard(
                                Controls.identified(
                                        "restart",
                                        Controls.iconButton(
                                                MaterialDesignR.RESTART, tr("Restart (F6)"), preview::restart)),
                                Ability.SIMULATE,
                                preview),
                        Controls.identified(
                                "step-back",
                                Controls.iconButton(
                                        MaterialDesignS.STEP_BACKWARD,
                                        tr("One tick back (F11)"),
                                        () -> preview.step(-1))),
                        play,
                        Controls.identified(
                                "step-on",
                                Controls.iconButton(
                                        MaterialDesignS.STEP_FORWARD,
                                        tr("One tick forward (F12)"),
                                        () -> preview.step(1))),
                        clock,
                        new AbilityGuard(speeds(preview), Ability.CHANGE_SPEED, preview),
                        Controls.firm(tr("Seed"), "help"),
                        new AbilityGuard(seed(model), Ability.SIMULATE, preview),
                        Controls.growing(remark),
                        tint(
                                model.debug,
                                DebugModel.Tint.HEAT,
                                MaterialDesignF.FIRE,
                                tr("Heat map: how often all creatures use each node")),
                        new AbilityGuard(
                                Controls.identified(
                                        "save-run",
                                        Controls.iconButton(
                                                MaterialDesignF.FLASK_PLUS_OUTLINE,
                                                tr("Save this run as a scenario…"),
                                                saveRun)),
                                Ability.SIMULATE,
                                preview));
        remark.setContentDisplay(ContentDisplay.TEXT_ONLY);
        remark.setPrefWidth(0);
        remark.setMaxWidth(Double.MAX_VALUE);
        remark.widthProperty().subscribe((old, now) -> fitRemark());
        remark.textProperty().subscribe((old, now) -> fitRemark());
        preview.debugFrame.subscribe(this::show);
    }

    static ToggleButton tint(DebugModel debug, DebugModel.Tint tint, Ikon icon, String tip) {
        ToggleButton button =
                Controls.identified(tint.name().toLowerCase(Locale.ROOT), Controls.flat(new ToggleButton(), icon, tip));
        button.setOnAction(event -> debug.toggle(tint));
        debug.tint.subscribe(now -> button.setSelected(now == tint));
        return button;
    }

    /** Minutes, seconds and hundredths. */
    static String time(double seconds) {
        long hundredths = Math.round(seconds * 100);
        return String.format(Locale.ROOT, "%d:%05.2f", hundredths / 6000, (hundredths % 6000) / 100.0);
    }

    private static MenuButton speeds(PreviewModel preview) {
        Function<Double, String> name = speed -> speed.isInfinite() ? tr("Fastest") : Values.text(speed) + "×";
        MenuButton menu = Controls.identified("speed", Controls.styled(new MenuButton(), Styles.FLAT, "tool"));
        menu.textProperty().bind(preview.speed.map(name));
        menu.setFocusTraversable(false);
        menu.setMinWidth(USE_PREF_SIZE);
        menu.getItems()
                .setAll(new CommandMenu(
                                "",
                                List.of(PreviewModel.SPEEDS.stream()
                                        .map(speed -> Command.of(name.apply(speed), "", () -> preview.speed.set(speed))
                                                .chosen(() -> speed.equals(preview.speed.get())))
                                        .toList()))
                        .items());
        menu.setOnShowing(event -> CommandMenu.refresh(menu.getItems(), true));
        return Controls.explain(menu, tr("Speed"));
    }

    private static TextField seed(ProjectModel model) {
        TextField box = Controls.identified("seed", Controls.styled(new TextField(), "seed"));
        IntegerProperty seed = model.preview.seed;
        Runnable enter = () -> {
            try {
                seed.set(Integer.parseInt(box.getText().strip()));
            } catch (NumberFormatException notOne) {
                model.refuse(say("This must be {0}.", say("a whole number")));
            }
            box.setText(String.valueOf(seed.get()));
        };
        seed.subscribe(now -> box.setText(now.toString()));
        box.setOnAction(event -> enter.run());
        box.focusedProperty().subscribe((old, focused) -> {
            if (!focused) {
                enter.run();
            }
        });
        return Controls.explain(box, tr("The same seed gives the same run. Another starts it again."));
    }

    /** A remark that would be cut short is shown as an icon, with its words in the tooltip. */
    private void fitRemark() {
        Text words = new Text(remark.getText());
        words.setFont(remark.getFont());
        boolean fits = remark.getText().isEmpty() || words.getLayoutBounds().getWidth() <= remark.getWidth();
        remark.setContentDisplay(fits ? ContentDisplay.TEXT_ONLY : ContentDisplay.GRAPHIC_ONLY);
        remark.setTooltip(fits ? null : new Tooltip(remark.getText()));
    }

    private void show(DebugFrame debugFrame) {
        Timeline timeline = debugFrame.timeline();
        clock.setText(time(debugFrame.time().seconds()));
        remark.setText(remarkOn(debugFrame, timeline));
    }

    private static String remarkOn(DebugFrame debugFrame, Timeline timeline) {
        if (debugFrame.isOfOldFiles()) {
            return tr("This is as it was before your edit. Play to run on with the edit.");
        }
        if (timeline.divergence() >= 0) {
            return tr(
                    "Differs from the old run from {0}",
                    time(debugFrame.tickRate().seconds(timeline.divergence())));
        }
        return timeline.narrowed()
                ? tr(
                        "With this many creatures, only the last {0} s of history fit in memory.",
                        (timeline.head() - timeline.first())
                                / debugFrame.tickRate().perSecond())
                : "";
    }
}
