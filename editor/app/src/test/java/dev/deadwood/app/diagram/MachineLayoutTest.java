package dev.deadwood.app.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.StateMachineEdits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MachineLayoutTest {
    private static final List<String> NAMES =
            List.of("Go", "Patrol", "Search the whole area", "巡逻", "Call the others for help and wait");
    private static final List<String> CONDITIONS = List.of(
            "", "near", "self.health < 5", "distance(self, target) > 12 && !canSee(target) && time() - seen > 3");

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingLiesOverACardInAnAutomaticLayoutOrAfterTidy(int seed) {
        Random random = new Random(seed);
        Draft draft = machine(random, 1 + seed % 12);
        assertClear(Drafts.diagram(draft));

        Draft heaped =
                placed(machine(random, 1 + seed % 12), index -> new Point(random.nextInt(200), random.nextInt(200)));
        Draft tidied = heaped.with(
                StateMachineEdits.tidy(heaped.json(), heaped.outline().root().orElseThrow()));
        assertClear(Drafts.diagram(tidied));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void arrowsGoAroundStatesWhereverTheyWerePut(int seed) {
        Random random = new Random(seed);
        List<Integer> cells = new ArrayList<>(IntStream.range(0, 16).boxed().toList());
        Collections.shuffle(cells, random);
        assertClear(Drafts.diagram(placed(
                machine(random, 1 + seed % 12),
                index -> new Point(
                        cells.get(index) % 4 * 300 + random.nextInt(50),
                        Math.floorDiv(cells.get(index), 4) * 150 + random.nextInt(40)))));
    }

    @Test
    void statesInAHeapOrFarApartAndTransitionsToNowhereStillGetTheirArrows() {
        Draft draft = machine(new Random(1), 6);
        int transitions = Drafts.diagram(draft).arrows.size();
        assertThat(Drafts.diagram(placed(draft, index -> new Point(0, 0))).arrows)
                .hasSize(transitions);
        assertClear(Drafts.diagram(placed(draft, index -> new Point(index * 1e6, index % 2 * 1e6))));

        Diagram loose = Drafts.diagram(
                Drafts.withRoot(
                        "{`id`: `m`, `type`: `stateMachine`, `children`: [{`id`: `a`, `type`: `state`, `transitions`: [{`to`: `gone`}]}]}"));
        Arrow arrow = loose.arrows.get(0);
        assertThat(arrow.label().distanceTo(arrow.points().get(arrow.points().size() - 1)))
                .isZero();
    }

    @Test
    void theDiagramDoesNotWaitForTheLayout() {
        Draft draft = machine(new Random(2), 5);
        List<Runnable> queued = new ArrayList<>();
        AutomaticPlaces places = new AutomaticPlaces(queued::add);
        Supplier<Diagram> diagram =
                () -> Diagram.of(draft, draft.outline().root(), Set.of(), 0, new CardText(), places);

        assertThat(diagram.get().isPending).isTrue();
        assertThat(places.takeNews()).isFalse();
        queued.forEach(Runnable::run);

        assertThat(places.takeNews()).isTrue();
        assertClear(diagram.get());
        assertThat(queued).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6})
    void aChainIsFoldedToFitAWideCanvas(int size) {
        String states = IntStream.range(0, size)
                .mapToObj(i ->
                        "{`id`: `s%d`, `type`: `state`, `transitions`: [{`to`: `s%d`, `after`: 2}, {`to`: `s%d`, `when`: `self.health < 5`}]}"
                                .formatted(i, (i + 1) % size, Math.max(0, i - 1)))
                .collect(Collectors.joining(", "));
        Diagram diagram =
                Drafts.diagram(Drafts.withRoot("{`id`: `m`, `type`: `stateMachine`, `children`: [" + states + "]}"));

        assertClear(diagram);
        // This much is legible on the canvas of a 1366 by 768 screen.
        assertThat(diagram.bounds.getWidth()).isLessThan(1050);
        assertThat(diagram.bounds.getHeight()).isLessThan(500);
    }

    private static void assertClear(Diagram diagram) {
        assertThat(diagram.isPending).isFalse();
        for (Card card : diagram.cards) {
            assertThat(diagram.cards.stream().filter(other -> other != card && other.touches(card.bounds())))
                    .as("cards and labels over %s", card.item)
                    .isEmpty();
            Rectangle2D inside = RouteGrid.grown(card.bounds(), -1);
            assertThat(diagram.arrows.stream().filter(arrow -> arrow.label() != card && runsThrough(arrow, inside)))
                    .as("arrows over %s", card.item)
                    .isEmpty();
        }
        Map<String, Card> byHandle = diagram.cards.stream()
                .filter(card -> card.entry != null)
                .collect(Collectors.toMap(card -> card.entry.handle(), card -> card));
        assertThat(diagram.arrows)
                .hasSize(byHandle.values().stream()
                        .mapToInt(card -> card.entry.node().transitions().size())
                        .sum());
        for (Arrow arrow : diagram.arrows) {
            Selectable.Transition transition = (Selectable.Transition) arrow.label().item;
            Card from = byHandle.get(transition.owner());
            Card to = byHandle.get(
                    from.entry.node().transitions().get(transition.index()).text("to"));
            assertThat(from.distanceTo(arrow.points().get(0))).isZero();
            assertThat(to.distanceTo(arrow.points().get(arrow.points().size() - 1)))
                    .isZero();
            assertThat(runsThrough(arrow, arrow.label().bounds())).isTrue();
        }
    }

    private static boolean runsThrough(Arrow arrow, Rectangle2D area) {
        List<Point2D> points = arrow.points();
        java.awt.geom.Rectangle2D box =
                new java.awt.geom.Rectangle2D.Double(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
        return IntStream.range(1, points.size())
                .anyMatch(i -> box.intersectsLine(
                        points.get(i - 1).getX(),
                        points.get(i - 1).getY(),
                        points.get(i).getX(),
                        points.get(i).getY()));
    }

    /** Each state, and Any state, has up to three transitions, which may be loops or repeats. */
    static Draft machine(Random random, int size) {
        List<Json.Obj> states = IntStream.range(0, size)
                .mapToObj(i -> Json.Obj.EMPTY
                        .with("id", "s" + i)
                        .with("type", "state")
                        .with("label", NAMES.get(random.nextInt(NAMES.size())))
                        .with("transitions", transitions(random, size))
                        .with(
                                "children",
                                Json.of(List.of(
                                        Json.Obj.EMPTY.with("id", "b" + i).with("type", "idle")))))
                .toList();
        return Drafts.of(Json.Obj.EMPTY.with(
                "root",
                Json.Obj.EMPTY
                        .with("id", "m")
                        .with("type", "stateMachine")
                        .with("transitions", transitions(random, size))
                        .with("children", Json.of(states))));
    }

    private static Json transitions(Random random, int size) {
        return Json.of(Stream.generate(() -> Json.Obj.EMPTY
                        .with("to", "s" + random.nextInt(size))
                        .with("when", CONDITIONS.get(random.nextInt(CONDITIONS.size()))))
                .limit(random.nextInt(4))
                .toList());
    }

    private static Draft placed(Draft draft, IntFunction<Point> place) {
        OutlineEntry machine = draft.outline().root().orElseThrow();
        Json.Obj json = machine.pointer()
                .at("anyStatePosition")
                .set(
                        draft.json(),
                        Positions.write(place.apply(machine.children().size())));
        for (OutlineEntry state : machine.children()) {
            json = state.pointer().at("position").set(json, Positions.write(place.apply(state.index())));
        }
        return draft.with(json);
    }
}
