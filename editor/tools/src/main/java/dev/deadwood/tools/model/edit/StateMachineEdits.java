package dev.deadwood.tools.model.edit;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.node.WaitUntil;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.document.Selectable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The places of a machine's states, and the arrows between them. */
public final class StateMachineEdits {
    private static final double ACROSS = 340;
    private static final double DOWN = 170;

    private static final Json.Obj AFTER_A_WHILE = Json.Obj.EMPTY.with("after", 2);
    private static final Json.Obj ON_SUCCESS = Json.Obj.EMPTY.with("on", "success");

    private StateMachineEdits() {}

    /** Where a state is drawn: where it was put, or else on a grid. */
    public static Point position(OutlineEntry state) {
        return Positions.read(state.json().get("position")).orElse(gridPlace(state.index()));
    }

    /** Where the arrows that apply in any state start from. */
    public static Point anyStatePosition(OutlineEntry machine) {
        return Positions.read(machine.json().get("anyStatePosition")).orElse(new Point(ACROSS / 2, -DOWN * 0.8));
    }

    /** Whether the editor lays the machine out, which it does while none of its cards has a saved place. */
    public static boolean isAutomatic(OutlineEntry machine) {
        return machine.json().get("anyStatePosition") == null
                && machine.children().stream().allMatch(state -> state.json().get("position") == null);
    }

    /** Forgets the saved places, so that the machine is laid out automatically. */
    public static Json.Obj tidy(Json.Obj file, OutlineEntry machine) {
        Json.Obj json = machine.pointer().at("anyStatePosition").set(file, null);
        for (OutlineEntry state : machine.children()) {
            json = state.pointer().at("position").set(json, null);
        }
        return json;
    }

    /**
     * Follows an edit of an automatic machine. If that gave one card a place, the others get those at which they were shown, so
     * that they stay put.
     *
     * @param shown by handle; the machine's own is that of its Any state card
     */
    public static Json.Obj keepShownPlaces(Json.Obj edited, String machineHandle, Map<String, Point> shown) {
        OutlineEntry machine = new Outline(edited).find(machineHandle).orElse(null);
        if (machine == null || !machine.isMachine() || isAutomatic(machine)) {
            return edited;
        }
        Json.Obj json = keep(edited, machine.pointer().at("anyStatePosition"), shown.get(machineHandle));
        for (OutlineEntry state : machine.children()) {
            json = keep(json, state.pointer().at("position"), shown.get(state.handle()));
        }
        return json;
    }

    /** Draws an arrow from a state, or from the machine for any state. It starts with a condition that does no harm. */
    public static EditResult connect(Draft draft, OutlineEntry from, OutlineEntry to) {
        if (from.node().args().flag("final")) {
            throw new EditRefusedException(say("A final state cannot have transitions."));
        }
        Json.Obj bare = Json.Obj.EMPTY.with("to", to.node().id());
        boolean endless = from.children().stream().allMatch(body -> body.is(WaitUntil.IDLE));
        Json.Obj transition;
        if (from.isMachine()) {
            transition = bare.with("when", "false");
        } else {
            transition =
                    (endless ? AFTER_A_WHILE : ON_SUCCESS).with("to", to.node().id());
        }
        Pointer list = from.pointer().at("transitions");
        return new EditResult(
                list.append(draft.json(), transition),
                List.of(new Selectable.Transition(
                        from.handle(), list.list(draft.json()).size())));
    }

    /** An arrow that is still as it was drawn, without the condition that it was given then, to make way for the designer's own. */
    public static Json.Obj withoutStarter(Json.Obj transition) {
        return List.of(AFTER_A_WHILE, ON_SUCCESS).contains(transition.without("to"))
                ? transition.without("after").without("on")
                : transition;
    }

    /** Moves a transition one place earlier or later among its owner's, which are tried in order. */
    public static EditResult shift(Draft draft, Selectable.Transition transition, int by) {
        Pointer list = draft.outline().get(transition.owner()).pointer().at("transitions");
        List<Json> all = new ArrayList<>(list.list(draft.json()));
        int other = Math.max(0, Math.min(all.size() - 1, transition.index() + by));
        Collections.swap(all, transition.index(), other);
        return new EditResult(
                list.set(draft.json(), Json.of(all)), List.of(new Selectable.Transition(transition.owner(), other)));
    }

    public static EditResult makeInitial(Draft draft, OutlineEntry state) {
        OutlineEntry machine = requireNonNull(state.parent());
        Draft pinned = draft.with(pin(draft.json(), machine));
        return NodePlacement.move(
                pinned,
                List.of(pinned.outline().get(state.handle())),
                new InsertionPoint(machine.handle(), Role.CHILD, 0, null));
    }

    /** Writes down the places of states that have none, so that they stay put when their order changes. */
    static Json.Obj pin(Json.Obj file, OutlineEntry machine) {
        if (isAutomatic(machine)) {
            return file;
        }
        Json.Obj json = file;
        for (OutlineEntry state : machine.children()) {
            if (state.json().get("position") == null) {
                json = state.pointer().at("position").set(json, Positions.write(position(state)));
            }
        }
        return json;
    }

    /** The wanted place, or the first on the grid, at which no state stands. */
    static Point freePlace(OutlineEntry machine, @Nullable Point wanted) {
        List<Point> taken = isAutomatic(machine)
                ? List.of()
                : machine.children().stream().map(StateMachineEdits::position).toList();
        return Stream.concat(
                        Stream.ofNullable(wanted), Stream.iterate(0, i -> i + 1).map(StateMachineEdits::gridPlace))
                .filter(place -> taken.stream()
                        .noneMatch(other ->
                                Math.abs(other.x() - place.x()) < 170 && Math.abs(other.y() - place.y()) < 100))
                .findFirst()
                .orElseThrow();
    }

    static List<Selectable> arrowsInto(OutlineEntry state) {
        OutlineEntry machine = requireNonNull(state.parent());
        List<Selectable> arrows = new ArrayList<>();
        Stream.concat(Stream.of(machine), machine.children().stream()).forEach(owner -> {
            List<Json> transitions = owner.json().list("transitions");
            IntStream.range(0, transitions.size())
                    .filter(i -> transitions.get(i) instanceof Json.Obj transition
                            && transition.text("to").equals(state.node().id()))
                    .forEach(i -> arrows.add(new Selectable.Transition(owner.handle(), i)));
        });
        return arrows;
    }

    private static Json.Obj keep(Json.Obj file, Pointer position, @Nullable Point place) {
        return place == null || position.get(file) != null
                ? file
                : position.set(file, Positions.whole(place.x(), place.y()));
    }

    private static Point gridPlace(int index) {
        return new Point(index % 2 * ACROSS, Math.floorDiv(index, 2) * DOWN);
    }
}
