package dev.deadwood.app.debug;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.DebugModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.app.text.DebugTexts;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.form.ExpressionHelp;
import dev.deadwood.tools.run.debug.Ability;
import dev.deadwood.tools.run.debug.Breakpoint;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.SubtreeCall;
import dev.deadwood.tools.run.debug.WhyReport;
import dev.deadwood.tools.run.input.NodeRef;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** What stands below the inspector while a node or a transition is selected: why it does what it does, and a node's breakpoint and forced result. */
public final class NodeDebugger extends VBox {
    private final ProjectModel model;
    private final DebugModel debug;
    private final Label subject = Controls.styled(new Label(), "panel-title");
    private final WhyView why;
    private final ToggleButton stop = Controls.identified(
            "breakpoint", Controls.flat(new ToggleButton(), MaterialDesignR.RECORD_CIRCLE, tr("Breakpoint (F9)")));
    private final MenuButton force =
            Controls.identified("force", Controls.styled(new MenuButton(), Styles.FLAT, "tool"));
    private final Map<Breakpoint.On, CheckBox> debugFrames = new EnumMap<>(Breakpoint.On.class);
    private final TextField condition =
            Controls.identified("break-condition", Controls.styled(new TextField(), "source"));
    private final Label mistake = Controls.paragraph("", "mistake");
    private final CheckBox only = Controls.identified("break-only", new CheckBox());
    private final VBox details;
    private Optional<NodeRef> node = Optional.empty();
    private List<Object> shows = List.of();

    public NodeDebugger(ProjectModel model) {
        this.model = model;
        debug = model.debug;
        why = new WhyView(model.preview);
        FlowPane on = new FlowPane(8, 4);
        for (Breakpoint.On debugFrame : Breakpoint.On.values()) {
            CheckBox box = Controls.identified(
                    "break-" + debugFrame.name().toLowerCase(Locale.ROOT), new CheckBox(tr(debugFrame.title())));
            box.setOnAction(event -> change(old -> old.toggling(debugFrame)));
            debugFrames.put(debugFrame, box);
            on.getChildren().add(box);
        }
        stop.setOnAction(event -> node.ifPresent(debug::toggleBreakpoint));
        only.setOnAction(event -> change(
                old -> new Breakpoint(old.node(), old.on(), old.condition(), only.isSelected() ? watched() : -1)));
        condition.setPromptText(tr("only if…"));
        condition.textProperty().subscribe((old, text) -> enter(text));
        force.setFocusTraversable(false);
        force.setMinWidth(USE_PREF_SIZE);
        force.getItems()
                .setAll(new CommandMenu(
                                "",
                                List.of(List.of(
                                        Command.of(tr("Force it to succeed"), "", () -> force(Status.SUCCESS)),
                                        Command.of(tr("Force it to fail"), "", () -> force(Status.FAILURE)),
                                        Command.of(tr("Stop forcing it"), "", () -> force(null)))))
                        .items());
        details =
                new VBox(5, on, new AbilityGuard(condition, Ability.BREAK_ON_CONDITION, model.preview), mistake, only);
        getStyleClass().add("node-debugger");
        setMinHeight(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Controls.line(
                                subject,
                                Controls.spacer(),
                                new AbilityGuard(force, Ability.CHANGE_AGENT, model.preview),
                                stop),
                        why,
                        details);
    }

    /** Called on each frame. */
    public void pulse() {
        DebugFrame debugFrame = model.preview.debugFrame.get();
        boolean treeHasSelection = model.preview.picked.get().isEmpty() && !model.preview.editingWorld.get();
        Optional<NodeRef> selected = debug.selected().filter(any -> treeHasSelection);
        Optional<Selectable.Transition> transition = debug.selectedTransition().filter(any -> treeHasSelection);
        Optional<String> call = model.activeTree().flatMap(tree -> tree.wantedCall.get());
        List<Object> now =
                List.of(selected, transition, call, System.identityHashCode(debugFrame), debug.breakpoints.get());
        if (!now.equals(shows)) {
            shows = now;
            boolean another = !selected.equals(node);
            node = selected;
            Controls.show(this, node.isPresent() || transition.isPresent());
            Stream.of(force, stop, details).forEach(part -> Controls.show(part, node.isPresent()));
            node.ifPresent(ref -> show(ref, debugFrame, another));
            transition.ifPresent(arrow -> showAnswer(
                    shownCall()
                            .flatMap(
                                    shown -> debugFrame.whyReport().whyTransition(shown, arrow.owner(), arrow.index())),
                    debugFrame));
        }
    }

    static String nobody(DebugFrame debugFrame) {
        return DebugModel.isWatchedKnown(debugFrame)
                ? tr(
                        "{0} is not in the world at this tick. Click another creature.",
                        DebugTexts.creature(debugFrame.watched(), debugFrame))
                : tr("Click a creature in the world.");
    }

    private Optional<SubtreeCall> shownCall() {
        return model.activeTree().flatMap(TreeModel::shownCall);
    }

    private void showAnswer(Optional<WhyReport.Answer> answer, DebugFrame debugFrame) {
        subject.setText(debugFrame
                .watchedAgent()
                .map(agent -> tr("Why? {0}", DebugTexts.creature(agent.id(), debugFrame)))
                .orElse(tr("Why?")));
        if (answer.isPresent()) {
            why.show(answer.orElseThrow(), debugFrame);
        } else {
            why.show(
                    debugFrame.watchedAgent().isEmpty()
                            ? nobody(debugFrame)
                            : tr("This creature does not run this node."));
        }
    }

    private void show(NodeRef ref, DebugFrame debugFrame, boolean another) {
        Optional<WhyReport.Answer> answer =
                shownCall().flatMap(call -> debugFrame.whyReport().why(call, ref.id()));
        Status forced = debugFrame.forces().on(debugFrame.watched(), ref);
        Optional<Breakpoint> breakpoint =
                Optional.ofNullable(debug.breakpoints.get().get(ref));
        showAnswer(answer, debugFrame);
        force.setText(forced == null ? tr("Force") : tr("Forced"));
        force.setDisable(answer.isEmpty());
        stop.setSelected(breakpoint.isPresent());
        Controls.show(details, breakpoint.isPresent());
        breakpoint.ifPresent(set -> {
            debugFrames.forEach((on, box) -> box.setSelected(set.on().contains(on)));
            only.setSelected(set.only() >= 0);
            int who = set.only() >= 0 ? set.only() : debugFrame.watched();
            only.setText(
                    who < 0 ? tr("Only the watched creature") : tr("Only {0}", DebugTexts.creature(who, debugFrame)));
            only.setDisable(set.only() < 0 && debugFrame.watched() < 0);
            if (another || (!condition.isFocused() && mistake.getText().isEmpty())) {
                condition.setText(set.condition());
            }
        });
        Controls.show(mistake, !mistake.getText().isEmpty());
    }

    /** A condition counts as soon as it is sound. */
    private void enter(String text) {
        Optional<ExpressionException> found =
                node.flatMap(ref -> new ExpressionHelp(model.project.get(), ref.file()).check(text, Type.BOOL));
        mistake.setText(
                found.map(each -> tr(each.problem()) + " " + tr(each.hint())).orElse(""));
        Controls.show(mistake, found.isPresent());
        if (found.isEmpty()) {
            change(old -> new Breakpoint(old.node(), old.on(), text, old.only()));
        }
    }

    private void change(UnaryOperator<Breakpoint> change) {
        node.map(debug.breakpoints.get()::get).ifPresent(old -> debug.put(old.node(), change.apply(old)));
    }

    private void force(@Nullable Status result) {
        int who = watched();
        node.ifPresent(ref -> model.preview.tellTarget(target -> target.force(who, ref, result)));
    }

    private int watched() {
        return model.preview.debugFrame.get().watched();
    }
}
