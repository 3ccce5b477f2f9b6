package dev.deadwood.app.action;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.app.model.Choice;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.core.internal.compile.node.State;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.EditResult;
import dev.deadwood.tools.model.edit.InsertionPoint;
import dev.deadwood.tools.model.edit.NodePlacement;
import dev.deadwood.tools.model.edit.StateMachineEdits;
import java.util.Comparator;
import java.util.Optional;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The edits that only states and their transitions have. */
public final class StateActions {
    private final TreeActions nodes;
    private final TreeModel tree;
    private final Dialogs dialogs;

    StateActions(TreeActions nodes, Dialogs dialogs) {
        this.nodes = nodes;
        this.tree = nodes.tree();
        this.dialogs = dialogs;
    }

    /** The selected state, or else the one whose canvas is shown. */
    public Optional<OutlineEntry> state() {
        return tree.single()
                .filter(OutlineEntry::isState)
                .or(() -> tree.openedEntry().filter(OutlineEntry::isState));
    }

    public void addHook(Role hook) {
        state().ifPresent(state -> nodes.quickAdd(InsertionPoint.in(state, hook)));
    }

    /** The selected state or, for its Any state card, the open machine. */
    public Optional<OutlineEntry> arrowSource() {
        return tree.single().filter(entry -> entry.isState() || entry.isMachine());
    }

    public void addTransition() {
        OutlineEntry from = arrowSource().orElseThrow();
        OutlineEntry machine = from.isMachine() ? from : requireNonNull(from.parent());
        dialogs.pick(
                tr("Transition to"),
                machine.children().stream()
                        .sorted(Comparator.comparing(from::equals))
                        .map(state -> Choice.plain(
                                state.name(), "", MaterialDesignR.RECORD_CIRCLE_OUTLINE, () -> connect(from, state)))
                        .toList());
    }

    public void connect(OutlineEntry from, OutlineEntry to) {
        tree.apply(say("Add a transition"), draft -> StateMachineEdits.connect(draft, from, to));
    }

    /** Adds a state with an arrow to it, as one step. */
    public void connectToNewState(OutlineEntry from, Point at) {
        OutlineEntry machine = from.isMachine() ? from : requireNonNull(from.parent());
        tree.apply(say("Add a transition"), draft -> {
            EditResult added =
                    NodePlacement.add(draft, InsertionPoint.under(machine).at(at), State.TYPE.name());
            Draft next = draft.with(added.json());
            OutlineEntry state = next.outline().topmost(added.selection()).get(0);
            return new EditResult(
                    StateMachineEdits.connect(next, next.outline().get(from.handle()), state)
                            .json(),
                    added.selection());
        });
    }

    /** Steps through the arrows that leave the selected state. */
    public void nextTransition() {
        Selectable lead = tree.lead().orElseThrow();
        String owner = lead instanceof Selectable.Transition transition
                ? transition.owner()
                : ((Selectable.Node) lead).handle();
        int next = lead instanceof Selectable.Transition transition ? transition.index() + 1 : 0;
        tree.reveal(
                next < tree.outline().get(owner).json().list("transitions").size()
                        ? new Selectable.Transition(owner, next)
                        : new Selectable.Node(owner));
    }

    public void makeInitial() {
        tree.apply(
                say("Make it the first state"),
                draft -> StateMachineEdits.makeInitial(draft, tree.single().orElseThrow()));
    }

    /** Whether the open machine has saved places. */
    public boolean canTidy() {
        return tree.openedEntry()
                .filter(entry -> entry.isMachine() && !StateMachineEdits.isAutomatic(entry))
                .isPresent();
    }

    public void tidy() {
        tree.apply(
                say("Tidy"),
                draft -> new EditResult(
                        StateMachineEdits.tidy(draft.json(), tree.openedEntry().orElseThrow()), tree.selection.get()));
    }
}
