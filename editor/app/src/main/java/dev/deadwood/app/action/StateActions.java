package dev.deadwood.app.action;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.app.model.Choice;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.document.Entry;
import dev.deadwood.tools.document.Item;
import dev.deadwood.tools.document.Role;
import dev.deadwood.tools.edit.Draft;
import dev.deadwood.tools.edit.Edited;
import dev.deadwood.tools.edit.Machines;
import dev.deadwood.tools.edit.Placing;
import dev.deadwood.tools.edit.Socket;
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
    public Optional<Entry> state() {
        return tree.single().filter(Entry::isState).or(() -> tree.openedEntry().filter(Entry::isState));
    }

    public void addHook(Role hook) {
        state().ifPresent(state -> nodes.quickAdd(Socket.in(state, hook)));
    }

    /** The selected state or, for its Any state card, the open machine. */
    public Optional<Entry> arrowSource() {
        return tree.single().filter(entry -> entry.isState() || entry.isMachine());
    }

    public void addTransition() {
        Entry from = arrowSource().orElseThrow();
        Entry machine = from.isMachine() ? from : requireNonNull(from.parent());
        dialogs.pick(
                tr("Transition to"),
                machine.children().stream()
                        .sorted(Comparator.comparing(from::equals))
                        .map(state -> Choice.plain(
                                state.name(), "", MaterialDesignR.RECORD_CIRCLE_OUTLINE, () -> connect(from, state)))
                        .toList());
    }

    public void connect(Entry from, Entry to) {
        tree.apply(say("Add a transition"), draft -> Machines.connect(draft, from, to));
    }

    /** Adds a state with an arrow to it, as one step. */
    public void connectToNewState(Entry from, Point at) {
        Entry machine = from.isMachine() ? from : requireNonNull(from.parent());
        tree.apply(say("Add a transition"), draft -> {
            Edited added = Placing.add(draft, Socket.under(machine).at(at), "state");
            Draft next = draft.with(added.json());
            Entry state = next.outline().topmost(added.selection()).get(0);
            return new Edited(
                    Machines.connect(next, next.outline().get(from.handle()), state)
                            .json(),
                    added.selection());
        });
    }

    /** Steps through the arrows that leave the selected state. */
    public void nextTransition() {
        Item lead = tree.lead().orElseThrow();
        String owner = lead instanceof Item.Transition transition ? transition.owner() : ((Item.Node) lead).handle();
        int next = lead instanceof Item.Transition transition ? transition.index() + 1 : 0;
        tree.reveal(
                next < tree.outline().get(owner).json().list("transitions").size()
                        ? new Item.Transition(owner, next)
                        : new Item.Node(owner));
    }

    public void makeInitial() {
        tree.apply(
                say("Make it the first state"),
                draft -> Machines.makeInitial(draft, tree.single().orElseThrow()));
    }
}
