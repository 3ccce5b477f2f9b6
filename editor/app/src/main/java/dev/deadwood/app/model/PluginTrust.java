package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.analysis.check.PluginLoader;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.world.game.PluginJar;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks whether a project's plugin may run. Trust is kept in the user's settings, for one build of one jar in one project's folder. */
public final class PluginTrust {
    private static final String ANSWERS = "plugins";

    /** The answer that holds for every build. Any other is the digest of the one that is trusted. */
    private static final String REFUSED = "refused";

    private final Settings settings;
    private final Dialogs dialogs;
    private boolean isAsking;

    PluginTrust(Settings settings, Dialogs dialogs) {
        this.settings = settings;
        this.dialogs = dialogs;
    }

    /** Gives the build that a project now has the answer that is remembered for it, or else asks. */
    void settle(ProjectModel model) {
        PluginLoader.Build build = model.plugin.build.get().orElse(null);
        if (build == null) {
            return;
        }
        String answer = answerFor(model, build);
        if (answer.equals(build.digest())) {
            model.plugin.trust(build);
        } else if (!answer.equals(REFUSED) && !build.equals(model.plugin.asked)) {
            ask(model);
        }
    }

    /** Whether the question is open, or may be about to open. */
    public boolean isPending(ProjectModel model) {
        return isAsking || model.plugin.state.get() == PluginModel.State.LOADING;
    }

    /** Takes the trust in a project's plugin back or, if it has none, asks for it. */
    public void toggle(ProjectModel model) {
        if (model.plugin.isTrusted()) {
            keep(model, model.plugin.build.get().orElseThrow(), false);
        } else {
            ask(model);
        }
    }

    /** Asks, whatever the answer was before. The safe answer comes first, since that is the one that Enter gives. */
    public void ask(ProjectModel model) {
        PluginLoader.Build build = model.plugin.build.get().orElse(null);
        if (build == null || isAsking) {
            return;
        }
        Path jar = PluginJar.locate(model.workingCopy().folder(), build.name());
        boolean hasChanged = !List.of("", REFUSED, build.digest()).contains(answerFor(model, build));
        int pressed;
        model.plugin.asked = build;
        isAsking = true;
        try {
            pressed = dialogs.ask(
                    hasChanged ? tr("The plugin has changed. Run it?") : tr("Run this project's code?"),
                    tr(
                            "{0} holds the game's own code for the preview. It can do all that you can on this computer. Trust it only if you built it, or trust whoever did.",
                            jar),
                    tr("Use stand-ins"),
                    tr("Trust and run"),
                    tr("Not now"));
        } finally {
            isAsking = false;
        }
        if (pressed < 2) {
            keep(model, build, pressed == 1);
        }
        if (!model.plugin.build.get().equals(Optional.of(build))) {
            // It was built again while the question was open.
            settle(model);
        }
    }

    private String answerFor(ProjectModel model, PluginLoader.Build build) {
        return settings.object(ANSWERS).object(folderOf(model)).text(build.name());
    }

    private void keep(ProjectModel model, PluginLoader.Build build, boolean trusts) {
        Json answer = Json.of(trusts ? build.digest() : REFUSED);
        settings.put(ANSWERS, Pointer.of(folderOf(model), build.name()).set(settings.object(ANSWERS), answer));
        settings.save();
        model.plugin.trust(trusts ? build : null);
        model.plugin.retry();
    }

    private static String folderOf(ProjectModel model) {
        return model.workingCopy().folder().toAbsolutePath().normalize().toString();
    }
}
