package dev.deadwood.app.canvas;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.model.DebugModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.core.engine.Status;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.input.NodeRef;
import java.text.NumberFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.paint.Color;

/**
 * What the debugger shows on the cards of one tree, by node id.
 *
 * @param marks what the watched creature's nodes are doing
 * @param heat how much each node is used, from 0 to 1 on a logarithmic scale; or, for coverage, 1 if it is
 * @param counts how often, in round figures
 */
record DebugOverlay(
        Map<String, Status> marks,
        Set<String> breakpoints,
        Set<String> forced,
        DebugModel.Tint tint,
        Map<String, Double> heat,
        Map<String, String> counts) {
    static final DebugOverlay NONE =
            new DebugOverlay(Map.of(), Set.of(), Set.of(), DebugModel.Tint.NONE, Map.of(), Map.of());

    private static final double SHADES = 12;

    static DebugOverlay of(TreeModel tree) {
        ProjectModel model = tree.model();
        String path = tree.path();
        DebugFrame debugFrame = model.preview.debugFrame.get();
        DebugModel.Tint tint = model.debug.tint.get();
        Map<String, Double> heat = new HashMap<>();
        Map<String, String> counts = new HashMap<>();
        if (tint == DebugModel.Tint.HEAT) {
            double most =
                    Math.log1p((double) debugFrame.usage().values().stream().reduce(1L, Math::max));
            debugFrame.usage().forEach((node, count) -> {
                if (node.file().equals(path)) {
                    heat.put(node.id(), Math.rint(SHADES * Math.log1p((double) count) / most) / SHADES);
                    counts.put(
                            node.id(),
                            NumberFormat.getCompactNumberInstance(Locale.ENGLISH, NumberFormat.Style.SHORT)
                                    .format(count));
                }
            });
        } else if (tint == DebugModel.Tint.COVERAGE) {
            model.scenarios
                    .results
                    .get()
                    .values()
                    .forEach(result -> result.used().keySet().stream()
                            .filter(node -> node.file().equals(path))
                            .forEach(node -> heat.put(node.id(), 1.0)));
        }
        return new DebugOverlay(
                tree.shownCall().map(debugFrame.whyReport()::marks).orElse(Map.of()),
                model.debug.breakpoints.get().keySet().stream()
                        .filter(node -> node.file().equals(path))
                        .map(NodeRef::id)
                        .collect(Collectors.toSet()),
                debugFrame.forces().nodesOf(debugFrame.watched(), path),
                tint,
                heat,
                counts);
    }

    /** All that {@link #of} depends on. */
    static List<Object> inputs(TreeModel tree) {
        ProjectModel model = tree.model();
        return List.of(
                tree.wantedCall.get(),
                tree.breadcrumbs.get(),
                System.identityHashCode(model.preview.debugFrame.get()),
                model.debug.tint.get(),
                model.debug.breakpoints.get(),
                System.identityHashCode(model.scenarios.results.get()));
    }

    Color fill(String id, Color plain, CanvasColors colors) {
        return switch (tint) {
            case NONE -> plain;
            case HEAT -> colors.card().interpolate(colors.hues().get(1), 0.6 * Math.pow(heat.getOrDefault(id, 0.0), 2));
            case COVERAGE -> colors.card().interpolate(heat.containsKey(id) ? colors.running() : colors.danger(), 0.3);
        };
    }

    /** What is written below a card, so that its tint is not told by colour alone. */
    String caption(String id) {
        return switch (tint) {
            case NONE -> forced.contains(id) ? tr("Forced") : "";
            case HEAT -> counts.getOrDefault(id, "0");
            case COVERAGE -> heat.containsKey(id) ? "" : tr("never run");
        };
    }
}
