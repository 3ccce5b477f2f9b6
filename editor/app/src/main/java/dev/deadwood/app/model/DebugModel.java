package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.text.DebugTexts;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.document.TreeUsers;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.model.reference.FileDependencies;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.run.debug.Breakpoint;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.HeadLabel;
import dev.deadwood.tools.run.debug.QueryResult;
import dev.deadwood.tools.run.debug.QueryTrial;
import dev.deadwood.tools.run.debug.WhyReport;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.tools.run.record.AgentSummary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Whom the debugger watches, where it stops, and what it has noticed. None of this is saved in the project. */
public final class DebugModel {
    /** A query that is not selected is drawn for this long. */
    private static final double QUERY_SECONDS = 1.5;

    public final ObjectProperty<Map<NodeRef, Breakpoint>> breakpoints = new SimpleObjectProperty<>(Map.of());

    /** What the cards are tinted by. */
    public final ObjectProperty<Tint> tint = new SimpleObjectProperty<>(Tint.NONE);

    /** Warnings that only running has shown. */
    public final ObjectProperty<List<Problem>> warnings = new SimpleObjectProperty<>(List.of());

    private final ProjectModel model;
    private final PreviewModel preview;
    private Optional<Breakpoint.Stop> stopped = Optional.empty();
    private @Nullable GameDebugger watchedIn;
    private Set<NodeRef> flickering = Set.of();

    /** Heat: how often all creatures use each node. Coverage: whether the scenarios do. */
    public enum Tint {
        NONE,
        HEAT,
        COVERAGE
    }

    DebugModel(ProjectModel model) {
        this.model = model;
        preview = model.preview;
        breakpoints.addListener((property, old, now) -> arm());
        Stream.<ObservableValue<?>>of(preview.editingWorld, preview.game, tint)
                .forEach(input -> input.addListener((property, old, now) -> arm()));
        preview.debugFrame.addListener((property, old, now) -> notice(now));
        model.project.addListener((property, old, now) -> breakpoints.get().keySet().stream()
                .filter(node -> now.file(node.file()).isEmpty())
                .toList()
                .forEach(node -> put(node, null)));
    }

    /** Sets a breakpoint or, given null or one that stops at nothing, removes it. */
    public void put(NodeRef node, @Nullable Breakpoint breakpoint) {
        Map<NodeRef, Breakpoint> all = new HashMap<>(breakpoints.get());
        all.compute(node, (same, old) -> breakpoint == null || breakpoint.on().isEmpty() ? null : breakpoint);
        breakpoints.set(Map.copyOf(all));
    }

    public void toggleBreakpoint(NodeRef node) {
        put(node, breakpoints.get().containsKey(node) ? null : Breakpoint.onStart(node));
    }

    public void toggle(Tint wanted) {
        tint.set(tint.get() == wanted ? Tint.NONE : wanted);
    }

    /** The node that is selected, if it is the only one. */
    public Optional<NodeRef> selected() {
        return model.activeTree()
                .flatMap(tree -> tree.single()
                        .map(entry -> new NodeRef(tree.path(), entry.node().id())));
    }

    /** The transition that is selected, if it is the only thing selected. */
    public Optional<Selectable.Transition> selectedTransition() {
        return model.activeTree()
                .filter(tree -> tree.selection.get().size() == 1)
                .flatMap(TreeModel::lead)
                .filter(Selectable.Transition.class::isInstance)
                .map(Selectable.Transition.class::cast);
    }

    /** The position query whose candidates are drawn: the one being tried, else the selected one, else the watched creature's latest. */
    public Optional<QueryResult> shownQuery() {
        DebugFrame frame = preview.debugFrame.get();
        if (!preview.overlays.get().contains(PreviewModel.Overlay.QUERY)) {
            return Optional.empty();
        }
        Optional<String> wanted = frame.trial().map(QueryTrial::path).or(this::selectedQuery);
        if (wanted.isPresent()) {
            return wanted.map(frame.whyReport().queries()::get);
        }
        return frame.whyReport()
                .latestQuery()
                .filter(query ->
                        frame.ticks() - query.tick() <= frame.tickRate().ticks(QUERY_SECONDS));
    }

    /** The path of the query that dragging a creature would try. There is one only while the world is paused. */
    public Optional<String> queryToTry() {
        if (preview.isRunning() || !preview.overlays.get().contains(PreviewModel.Overlay.QUERY)) {
            return Optional.empty();
        }
        return selectedQuery()
                .or(() -> shownQuery().map(query -> query.node().info().path()));
    }

    /** Offers what can be written over every head. Any other text that is typed is an expression. */
    public void chooseHeadLabel(Dialogs dialogs) {
        List<Choice> choices = new ArrayList<>(List.of(
                headChoice(tr("Nothing"), "", HeadLabel.NOTHING),
                headChoice(tr("The current state"), "", HeadLabel.STATE)));
        Map<String, String> names = new LinkedHashMap<>();
        preview.debugFrame
                .get()
                .inspection()
                .values()
                .forEach(value -> names.putIfAbsent(value.name(), value.file().isEmpty() ? tr("Variable") : tr("Key")));
        model.project
                .get()
                .library()
                .vocabulary()
                .projectNames()
                .variables()
                .keySet()
                .forEach(name -> names.putIfAbsent(name, tr("Variable")));
        Stream.of("self.health", "self.awareness", "self.enemy", "self.faction")
                .forEach(name -> names.put(name, tr("Expression")));
        names.forEach((name, kind) -> choices.add(headChoice(name, kind, HeadLabel.of(name))));
        dialogs.pick(
                tr("Choose what to show over every head, or type an expression"),
                choices,
                typed -> Optional.of(headChoice(typed, tr("Expression"), HeadLabel.of(typed))));
    }

    /** Whether the watched creature appears anywhere in this run. After an edit of the world, it may not. */
    public static boolean isWatchedKnown(DebugFrame debugFrame) {
        return debugFrame.watchedAgent().isPresent()
                || (debugFrame.watched() >= 0
                        && debugFrame
                                .timeline()
                                .names()
                                .apply(debugFrame.watched())
                                .isPresent());
    }

    /** Opens a node's tree at it, showing the call with this path. */
    public void reveal(NodeRef node, String call) {
        pointerOf(node).ifPresent(at -> {
            model.reveal(node.file(), at);
            model.tree(node.file()).show(call);
        });
    }

    /** Follows a creature, or none for -1. */
    public void watch(int id) {
        preview.tellTarget(target -> target.watch(id));
    }

    /** Follows a creature, and brings its brain to the front unless one of its trees is there already. */
    public void inspect(AgentSummary agent) {
        watch(agent.id());
        if (model.activeTree().filter(tree -> runs(agent.kind(), tree.name())).isEmpty()) {
            brainOf(agent).ifPresent(file -> model.open(file.path()));
        }
    }

    /** Steps through the creatures: the live ones, or while arranging the placed ones. */
    public void inspectNext() {
        List<AgentSummary> agents = preview.debugFrame.get().agents().all();
        if (preview.editingWorld.get()) {
            int placed = model.project
                    .get()
                    .file(preview.world.get())
                    .map(file -> file.json().list("creatures").size())
                    .orElse(0);
            preview.picked.set(
                    placed == 0
                            ? Optional.empty()
                            : Optional.of(PlacementEdits.placement((preview.placement() + 1) % placed)));
        } else {
            agents.stream()
                    .filter(agent -> agent.id() > preview.debugFrame.get().watched())
                    .findFirst()
                    .or(() -> agents.stream().findFirst())
                    .ifPresent(this::inspect);
        }
    }

    /** Whether a creature that can appear in the world runs a tree: as its brain, a reaction or onSpawn, or within one of those. */
    public boolean isPlaced(String tree) {
        return FileDependencies.of(
                        model.project.get(),
                        preview.scenario.get().isEmpty() ? preview.world.get() : preview.scenario.get())
                .contains(Symbol.file(Shape.Text.TREE_NAME, tree));
    }

    /** Follows a living creature that runs the tree, unless the one being followed does. One that is gone stays followed while the world is paused. */
    public void watchOneRunning(String tree) {
        DebugFrame debugFrame = preview.debugFrame.get();
        Map<String, Boolean> known = new HashMap<>();
        Predicate<AgentSummary> fits = agent -> known.computeIfAbsent(agent.kind(), kind -> runs(kind, tree));
        if (debugFrame
                .watchedAgent()
                .map(agent -> !fits.test(agent))
                .orElse(!isWatchedKnown(debugFrame) || preview.isRunning())) {
            debugFrame.agents().all().stream()
                    .filter(AgentSummary::isAlive)
                    .filter(fits)
                    .findFirst()
                    .ifPresent(agent -> watch(agent.id()));
        }
    }

    /** In a game that has just been chosen, or has just got agents, it follows one and opens its tree. */
    public void watchAnyInGame() {
        DebugFrame frame = preview.debugFrame.get();
        GameDebugger game = preview.game.get().orElse(null);
        if (game != null && game != watchedIn && frame.agents().count() > 0) {
            watchedIn = game;
            String front = model.activeTree().map(TreeModel::name).orElse("");
            List<AgentSummary> kinds = List.copyOf(frame.agents().all().stream()
                    .collect(Collectors.toMap(
                            AgentSummary::kind, agent -> agent, (first, later) -> first, LinkedHashMap::new))
                    .values());
            inspect(frame.watchedAgent()
                    .or(() -> kinds.stream()
                            .filter(agent -> runs(agent.kind(), front))
                            .findFirst())
                    .or(() -> kinds.stream()
                            .filter(agent -> brainOf(agent).isPresent())
                            .findFirst())
                    .orElse(kinds.get(0)));
        }
    }

    private Optional<SourceFile> brainOf(AgentSummary agent) {
        SourceProject project = model.project.get();
        Optional<String> name = kindsAreTrees()
                ? Optional.of(agent.kind())
                : project.creature(agent.kind()).map(CreatureConfig::brain);
        return name.flatMap(tree -> project.find(FileFormat.TREE, tree));
    }

    private Choice headChoice(String title, String kind, HeadLabel label) {
        return Choice.plain(
                title,
                label.equals(preview.headLabel.get()) ? tr("Shown now") : kind,
                null,
                () -> preview.showOverHeads(label));
    }

    /** The path of the watched creature's query that is selected, or whose test or subtree is. */
    public Optional<String> selectedQuery() {
        WhyReport report = preview.debugFrame.get().whyReport();
        return selected()
                .flatMap(node -> model.activeTree()
                        .flatMap(TreeModel::shownCall)
                        .flatMap(call -> report.queryAt(call, node.id())))
                .map(query -> query.info().path());
    }

    private void arm() {
        List<Breakpoint> all = List.copyOf(breakpoints.get().values());
        boolean wantsHeat = tint.get() == Tint.HEAT;
        preview.tellTarget(target -> {
            target.breakAt(all);
            target.setHeatWanted(wantsHeat);
        });
    }

    private boolean runs(String kind, String tree) {
        TreeUsers users = new TreeUsers(model.project.get(), tree);
        return kindsAreTrees()
                ? users.isWithin(kind)
                : model.project.get().creature(kind).filter(users::includes).isPresent();
    }

    /** So it is in a game that runs only trees. */
    private boolean kindsAreTrees() {
        return preview.game.get().filter(game -> !game.status().hasCreatures()).isPresent();
    }

    private void notice(DebugFrame debugFrame) {
        if (!debugFrame.stop().equals(stopped)) {
            stopped = debugFrame.stop();
            model.notice.set(Optional.empty());
            stopped.ifPresent(stop -> {
                preview.playing.set(false);
                reveal(stop.node(), stop.call());
                model.tell(say(
                        "Stopped at a breakpoint: {0} of {1}, in {2}.",
                        stop.on().title(),
                        stop.name().text(Texts::template),
                        DebugTexts.creature(stop.creature(), debugFrame)));
            });
        }
        if (!debugFrame.flickering().equals(flickering)) {
            flickering = debugFrame.flickering();
            warnings.set(flickering.stream()
                    .flatMap(node -> placeOf(node).stream())
                    .map(
                            place -> Problem.warning(
                                    place,
                                    say("This task is started and halted in every tick, so it makes no progress."),
                                    say(
                                            "Read Why? at that tick. Often a guard flips back and forth: give it a margin, or add a cooldown.")))
                    .sorted(Problem.READING_ORDER)
                    .toList());
        }
    }

    private Optional<Pointer> pointerOf(NodeRef node) {
        return model.project
                .get()
                .file(node.file())
                .flatMap(file -> new Outline(file.json()).find(node.id()))
                .map(OutlineEntry::pointer);
    }

    private Optional<Place> placeOf(NodeRef node) {
        return pointerOf(node)
                .flatMap(at -> model.project
                        .get()
                        .file(node.file())
                        .map(SourceFile::source)
                        .map(source ->
                                at.in(source.root(new Problems())).asNode().place()));
    }
}
