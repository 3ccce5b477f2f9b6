package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.LinkModel;
import dev.deadwood.app.model.PluginModel;
import dev.deadwood.app.model.PluginTrust;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.tools.run.link.LinkAddress;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import org.controlsfx.control.StatusBar;

/** The foot of the window: what was last done or refused, how far the scenarios are, whether games can link, whether the plugin runs, and whether all is saved. */
final class StatusLine extends StatusBar {
    private final Label notice = Controls.identified("notice", new Label());
    private final ProjectModel model;
    private final Dock dock;
    private final LinkModel link;
    private final Label listening = Controls.identified("listening", Controls.firm("", "help"));
    private Optional<LinkAddress> address = Optional.empty();

    StatusLine(ProjectModel model, Dock dock, LinkModel link, PluginTrust trust) {
        this.link = link;
        this.model = model;
        this.dock = dock;
        Label saved = Controls.firm("", "help");
        setText("");
        setFocusTraversable(false);
        // The bar's own text cannot show a refusal in red.
        getLeftItems().add(notice);
        getRightItems().addAll(listening, pluginLink(trust), saved);
        listening.setPadding(new Insets(0, 16, 0, 8));
        progressProperty().bind(model.scenarios.progress.map(done -> Math.max(0, done.doubleValue())));
        model.notice.subscribe(now -> showNotice());

        dock.shown.subscribe((old, now) -> showNotice());
        model.revision.subscribe(any -> {
            int unsaved = model.workingCopy().unsaved().size();
            Controls.show(saved, !model.workingCopy().isReadOnly());
            saved.setText(unsaved == 0 ? tr("All saved") : tr("Unsaved files: {0}", unsaved));
        });
    }

    /** Called on each frame. */
    void pulse() {
        if (!link.address().equals(address)) {
            address = link.address();
            listening.setText(address.map(place -> tr("Listening for games on {0}", place))
                    .orElse(""));
        }
    }

    private Hyperlink pluginLink(PluginTrust trust) {
        Hyperlink shown = Controls.identified("plugin", new Hyperlink());
        shown.setFocusTraversable(false);
        shown.setMinWidth(USE_PREF_SIZE);
        shown.setPadding(new Insets(0, 14, 0, 14));
        shown.setOnAction(event -> {
            shown.setVisited(false);
            if (model.plugin.isBuilt()) {
                trust.ask(model);
            } else {
                model.open(FileFormat.SETTINGS.suffix());
            }
        });
        model.plugin.state.subscribe(state -> {
            Controls.show(shown, state != PluginModel.State.NONE);
            shown.setText(
                    switch (state) {
                        case NONE -> "";
                        case NOT_BUILT -> tr("Plugin: not built");
                        case UNTRUSTED -> tr("Plugin: not trusted");
                        case LOADING -> tr("Plugin: loading");
                        case RUNNING -> tr("Plugin: running");
                        case FAILED -> tr("Plugin: failed");
                    });
        });
        return shown;
    }

    private void showNotice() {
        ProjectModel.Notice now = model.notice.get().orElse(null);
        if (now == null) {
            notice.setText(hint());
            notice.getStyleClass().setAll("label", "help");
        } else {
            notice.setText(tr(now.text()));
            notice.getStyleClass().setAll("label", now.isRefusal() ? "mistake" : "told");
        }
    }

    private String hint() {
        String palette = Menus.PALETTE_KEYS.getDisplayText();
        if (dock.filling.get().isPresent()) {
            return tr("{0} brings the other panels back", ViewCommands.FILL_KEY);
        }
        if (!dock.shown.get().contains(Panel.FILES)) {
            return tr("Right-drag pans · the wheel zooms · {0} finds any command or file", palette);
        }
        return tr(
                "Space adds a node · Tab edits it · right-drag pans · the wheel zooms · {0} finds any command or file",
                palette);
    }
}
