package dev.deadwood.app.preview;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.WorldTool;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.model.edit.SpawnZone;
import dev.deadwood.tools.model.edit.TileBrush;
import dev.deadwood.tools.model.edit.TileEdits;
import dev.deadwood.tools.model.edit.WorldEntry;
import dev.deadwood.world.sim.WorldFrame;
import dev.deadwood.world.terrain.TileMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the mouse does while the world is edited: paints tiles, and picks, drags and places all that is in it. */
final class EditInteraction implements WorldInteraction {
    private final ProjectModel model;
    private final PreviewModel preview;
    private final Set<TileEdits.Cell> stroke = new HashSet<>();
    private @Nullable Handle chosen;
    private @Nullable WorldEntry held;
    private @Nullable SourceProject dragged;
    private Point start = new Point(0, 0);
    private Point last = start;

    /** One point of a route, and where it was. */
    private record Handle(String route, int point, Point at) {}

    EditInteraction(ProjectModel model) {
        this.model = model;
        this.preview = model.preview;
        preview.picked.subscribe((old, now) -> {
            chosen = null;
            if (preview.tool.get().kind() == WorldTool.Kind.ROUTE) {
                preview.tool.set(WorldTool.PICK);
            }
        });
    }

    /** The project as it should be drawn, which during a drag is not yet the model's. */
    SourceProject shown() {
        return requireNonNullElse(dragged, model.project.get());
    }

    List<WorldEntry> worldEntries() {
        return shown().file(world()).map(file -> WorldEntry.allIn(file.json())).orElse(List.of());
    }

    List<PlacementEdits.Route> routes() {
        return routesIn(shown());
    }

    int chosenPoint(PlacementEdits.Route route) {
        return chosen != null && chosen.route().equals(route.name()) ? chosen.point() : -1;
    }

    @Override
    public boolean grab(Point at, double reach) {
        start = at;
        last = at;
        chosen = null;
        held = null;
        stroke.clear();
        switch (preview.tool.get().kind()) {
            case TILE, SPAWNER -> {
                drag(at, false);
                return true;
            }
            case ROUTE -> {
                return false;
            }
            default -> {
                chosen = routes().stream()
                        .flatMap(route -> IntStream.range(0, route.points().size())
                                .mapToObj(i -> new Handle(
                                        route.name(), i, route.points().get(i))))
                        .filter(handle -> distance(at, handle.at()) < reach)
                        .findFirst()
                        .orElse(null);
                held = chosen != null ? null : fixtureAt(at, reach).orElse(null);
                if (held != null) {
                    preview.picked.set(Optional.of(held.at()));
                }
                return chosen != null || held != null;
            }
        }
    }

    @Override
    public void drag(Point to, boolean shift) {
        SourceProject project = model.project.get();
        WorldTool tool = preview.tool.get();
        try {
            if (tool.kind() == WorldTool.Kind.TILE) {
                dragged = paint(project, tool.name(), to, shift);
            } else if (tool.kind() == WorldTool.Kind.SPAWNER) {
                dragged = to.equals(start)
                        ? null
                        : SpawnZone.use(project, world(), tool.name(), Optional.of(Area.between(start, to)));
            } else if (chosen != null) {
                dragged = withPoint(
                        project,
                        chosen,
                        new Point(
                                chosen.at().x() + to.x() - start.x(),
                                chosen.at().y() + to.y() - start.y()));
            } else if (held != null) {
                dragged = held.moved(project, world(), to.x() - start.x(), to.y() - start.y());
            }
        } catch (EditRefusedException inAWall) {
            /* It waits at the last place where it could stand. */
        }
        last = to;
    }

    @Override
    public void drop(Point at, boolean moved) {
        SourceProject result = dragged;
        WorldTool tool = preview.tool.get();
        dragged = null;
        if (result != null) {
            model.edit(
                    editName(tool), project -> project.with(result.file(world()).orElseThrow()));
        } else if (!moved && held == null && chosen == null) {
            click(tool, at);
        }
    }

    /** Deletes the chosen point, or else what is picked. */
    void delete() {
        Handle point = chosen;
        Optional<Pointer> picked = preview.picked.get();
        chosen = null;
        if (point != null) {
            model.edit(say("Delete"), project -> withPoint(project, point, null));
        } else if (picked.isPresent()) {
            preview.picked.set(Optional.empty());
            model.edit(
                    say("Delete"),
                    project -> Documents.change(
                            project, world(), json -> picked.get().set(json, null)));
        }
    }

    private void click(WorldTool tool, Point at) {
        switch (tool.kind()) {
            case ROUTE ->
                model.edit(
                        say("Place a point"),
                        project -> withPoint(project, new Handle(tool.name(), Integer.MAX_VALUE, at), at));
            case CREATURE -> add("creatures", "creature", tool.name(), at);
            case ITEM -> add("items", "item", tool.name(), at);
            case PLACE -> add("places", "tag", tool.name(), at);
            case SPAWNER -> model.tell(say("Drag out a rectangle on the world. Esc cancels."));
            default -> preview.picked.set(Optional.empty());
        }
    }

    private void add(String list, String field, String name, Point at) {
        if (model.edit(say("Place it"), project -> WorldEntry.add(project, world(), list, field, name, at))) {
            preview.picked.set(Optional.of(Pointer.of(list)
                    .at(model.project
                                    .get()
                                    .file(world())
                                    .orElseThrow()
                                    .json()
                                    .list(list)
                                    .size()
                            - 1)));
        }
    }

    /** A stroke follows the pointer or, with Shift, fills a rectangle. */
    private SourceProject paint(SourceProject project, String brush, Point to, boolean filling) {
        TileMap map = PlacementEdits.plan(project, world()).map();
        Function<Point, TileEdits.Cell> cell = place -> TileEdits.Cell.at(new Point(
                Math.max(-1, Math.min(map.width(), place.x())), Math.max(-1, Math.min(map.height(), place.y()))));
        if (filling) {
            stroke.clear();
        }
        (filling ? cell.apply(start).boxTo(cell.apply(to)) : cell.apply(last).lineTo(cell.apply(to)))
                .forEach(stroke::add);
        return TileEdits.paint(project, world(), TileBrush.named(brush), stroke);
    }

    /** A creature before a point, and that before a route or an area, which only the picking tool takes hold of. */
    private Optional<WorldEntry> fixtureAt(Point at, double reach) {
        List<WorldEntry> all = worldEntries();
        Optional<Pointer> creature = WorldView.bodyAt(
                        WorldFrame.atStart(PlacementEdits.plan(shown(), world()), shown().library())
                                .bodies(),
                        at,
                        reach)
                .map(body -> PlacementEdits.placement(body.id()));
        return all.stream()
                .filter(each -> creature.equals(Optional.of(each.at())))
                .findFirst()
                .or(() -> all.stream()
                        .filter(each -> each.place()
                                .filter(place -> distance(at, place) < reach + 0.2)
                                .isPresent())
                        .findFirst())
                .or(() -> all.stream()
                        .filter(each -> preview.tool.get().equals(WorldTool.PICK)
                                && (each.passes(at, reach / 2)
                                        || each.area()
                                                .filter(area -> area.contains(at))
                                                .isPresent()))
                        .reduce((under, over) -> over));
    }

    private SourceProject withPoint(SourceProject project, Handle handle, @Nullable Point place) {
        return routesIn(project).stream()
                .filter(route -> route.name().equals(handle.route()))
                .findFirst()
                .map(route -> PlacementEdits.setPoint(project, world(), route, handle.point(), place))
                .orElse(project);
    }

    private List<PlacementEdits.Route> routesIn(SourceProject project) {
        return preview.picked
                .get()
                .map(entry -> PlacementEdits.routes(project, world(), entry))
                .orElse(List.of());
    }

    private static double distance(Point a, Point b) {
        return Point.length(a.x() - b.x(), a.y() - b.y());
    }

    private String world() {
        return preview.world.get();
    }

    private static Message editName(WorldTool tool) {
        if (tool.kind() == WorldTool.Kind.TILE) {
            return say("Paint");
        }
        return tool.kind() == WorldTool.Kind.SPAWNER ? say("Place it") : say("Move");
    }
}
