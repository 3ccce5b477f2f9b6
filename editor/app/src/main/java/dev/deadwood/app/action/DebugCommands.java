package dev.deadwood.app.action;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.model.DebugModel;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.tools.run.debug.Ability;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.tools.run.debug.Timeline;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The commands of the world and the debugger, with their keys. */
public final class DebugCommands {
    private final Supplier<Optional<ProjectModel>> open;
    private final Consumer<Runnable> afterTyping;
    private final Dialogs dialogs;

    /** {@code afterTyping} runs an action once whatever is being typed has been entered. */
    public DebugCommands(Supplier<Optional<ProjectModel>> open, Consumer<Runnable> afterTyping, Dialogs dialogs) {
        this.open = open;
        this.afterTyping = afterTyping;
        this.dialogs = dialogs;
    }

    public List<Command> transport() {
        return List.of(
                command(tr("Play or pause"), "F5", model -> model.preview.togglePlaying()),
                command(tr("Restart"), "F6", model -> model.preview.restart(), DebugCommands::simulates),
                command(tr("One tick back"), "F11", model -> model.preview.step(-1)),
                command(tr("One tick forward"), "F12", model -> model.preview.step(1)),
                command(tr("One second back"), "Shift+F11", model -> model.preview.stepSeconds(-1)),
                command(tr("One second forward"), "Shift+F12", model -> model.preview.stepSeconds(1)),
                command(tr("Watch the next creature"), "F8", model -> model.debug.inspectNext()));
    }

    public List<Command> overlays(Function<PreviewModel.Overlay, String> title) {
        Stream<Command> toggles = Stream.of(PreviewModel.Overlay.values())
                .map(overlay -> command(
                                title.apply(overlay),
                                "",
                                model -> model.preview.toggle(overlay),
                                DebugCommands::simulates)
                        .ticked(() ->
                                holds(model -> model.preview.overlays.get().contains(overlay))));
        Command heads = command(
                tr("Show over every head…"),
                "",
                model -> model.debug.chooseHeadLabel(dialogs),
                DebugCommands::simulates);
        return Stream.concat(toggles, Stream.of(heads)).toList();
    }

    public CommandMenu menu() {
        return new CommandMenu(
                tr("Debug"),
                List.of(
                        List.of(
                                command(
                                        tr("Set or clear a breakpoint"),
                                        "F9",
                                        model -> model.debug.selected().ifPresent(model.debug::toggleBreakpoint),
                                        model -> model.debug.selected().isPresent()),
                                command(
                                        tr("Clear all breakpoints"),
                                        "Shift+F9",
                                        model -> model.debug.breakpoints.set(Map.of()),
                                        model -> !model.debug.breakpoints.get().isEmpty())),
                        List.of(
                                command(
                                        tr("Go to where the runs first differ"),
                                        "",
                                        model -> model.preview.seek(
                                                timeline(model).divergence()),
                                        model -> timeline(model).divergence() >= 0),
                                command(
                                        tr("Discard your inputs after this tick"),
                                        "",
                                        model -> model.preview.tell(Debugger::forgetLaterInputs),
                                        model -> timeline(model).inputs().stream()
                                                .anyMatch(tick -> tick
                                                        > model.preview
                                                                .debugFrame
                                                                .get()
                                                                .ticks()))),
                        List.of(
                                tint(tr("Show the heat map"), DebugModel.Tint.HEAT),
                                tint(tr("Show coverage"), DebugModel.Tint.COVERAGE)),
                        List.of(
                                command(
                                        tr("Save this run as a scenario…"),
                                        "",
                                        model -> new FileActions(model, dialogs).saveRun(),
                                        DebugCommands::simulates),
                                command(
                                        tr("Run all scenarios"),
                                        "Shift+F5",
                                        model -> model.scenarios.run(model.scenarios.all()),
                                        model -> !model.scenarios.all().isEmpty()))));
    }

    private static boolean simulates(ProjectModel model) {
        return model.preview.can(Ability.SIMULATE);
    }

    private static Timeline timeline(ProjectModel model) {
        return model.preview.debugFrame.get().timeline();
    }

    private Command command(String title, String keys, Consumer<ProjectModel> action) {
        return command(title, keys, action, model -> true);
    }

    private Command command(String title, String keys, Consumer<ProjectModel> action, Predicate<ProjectModel> enabled) {
        return Command.of(title, keys, () -> afterTyping.accept(() -> open.get().ifPresent(action)))
                .when(() -> holds(enabled));
    }

    private Command tint(String title, DebugModel.Tint tint) {
        return command(title, "", model -> model.debug.toggle(tint))
                .ticked(() -> holds(model -> model.debug.tint.get() == tint));
    }

    private boolean holds(Predicate<ProjectModel> condition) {
        return open.get().filter(condition).isPresent();
    }
}
