package dev.deadwood.app.preview;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.document.Documents;
import dev.deadwood.tools.document.Refusal;
import dev.deadwood.tools.edit.Arranging;
import dev.deadwood.world.sim.Body;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** What the mouse does while the world is being arranged: picks, drags and places creatures and their points. */
final class Arranger {
    /** What a click on the ground places: a creature's name, or a route's, or neither. */
    final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.NONE);

    private final ProjectModel model;
    private final PreviewModel preview;
    private @Nullable Handle chosen;
    private @Nullable Project dragged;
    private Point2D grip = Point2D.ZERO;

    record Tool(String creature, String route) {
        static final Tool NONE = new Tool("", "");
    }

    /** One point of a route. */
    private record Handle(String route, int point) {}

    Arranger(ProjectModel model) {
        this.model = model;
        this.preview = model.preview;
        preview.placement.subscribe((old, now) -> {
            chosen = null;
            if (!tool.get().route().isEmpty()) {
                tool.set(Tool.NONE);
            }
        });
    }

    /** The project as it should be drawn, which during a drag is not yet the model's. */
    Project shown() {
        return requireNonNullElse(dragged, model.project.get());
    }

    List<Body> bodies() {
        return Arranging.plan(shown(), world()).placements().stream()
                .map(placement -> Body.atStart(placement, shown().library()))
                .toList();
    }

    List<Arranging.Route> routes() {
        return preview.placement.get() < 0 ? List.of() : Arranging.routes(shown(), world(), preview.placement.get());
    }

    int chosenPoint(Arranging.Route route) {
        return chosen != null && chosen.route().equals(route.name()) ? chosen.point() : -1;
    }

    /** Takes hold of the point or creature under the pointer, and returns whether there is one. */
    boolean grab(Point2D at, double reach) {
        chosen = null;
        if (!tool.get().route().isEmpty()) {
            return false;
        }
        for (Arranging.Route route : routes()) {
            for (int i = 0; i < route.points().size(); i++) {
                Point point = route.points().get(i);
                if (at.distance(point.x(), point.y()) < reach) {
                    chosen = new Handle(route.name(), i);
                    grip = at.subtract(point.x(), point.y());
                    return true;
                }
            }
        }
        Optional<Body> body = WorldView.bodyAt(bodies(), at, reach);
        body.ifPresent(found -> {
            preview.placement.set(found.id());
            grip = at.subtract(found.x(), found.y());
        });
        return body.isPresent();
    }

    void drag(Point2D to) {
        Point place = new Point(to.getX() - grip.getX(), to.getY() - grip.getY());
        try {
            dragged = chosen == null
                    ? Arranging.move(model.project.get(), world(), preview.placement.get(), place)
                    : withPoint(model.project.get(), chosen, place);
        } catch (Refusal inAWall) {
            // It waits at the last place where it could stand.
        }
    }

    void drop() {
        Project result = dragged;
        dragged = null;
        if (result != null) {
            model.edit(say("Move"), project -> project.with(result.file(world()).orElseThrow()));
        }
    }

    /** A click on bare ground. */
    void click(Point2D at) {
        Point place = new Point(at.getX(), at.getY());
        Tool using = tool.get();
        if (!using.route().isEmpty()) {
            model.edit(
                    say("Place a point"),
                    project -> withPoint(project, new Handle(using.route(), Integer.MAX_VALUE), place));
        } else if (using.creature().isEmpty()) {
            preview.placement.set(-1);
        } else if (model.edit(
                say("Place a creature"), project -> Arranging.place(project, world(), using.creature(), place))) {
            preview.placement.set(model.project
                            .get()
                            .file(world())
                            .orElseThrow()
                            .json()
                            .list("creatures")
                            .size()
                    - 1);
        }
    }

    /** Deletes the chosen point, or else the chosen creature. */
    void delete() {
        Handle point = chosen;
        int index = preview.placement.get();
        chosen = null;
        if (point != null) {
            model.edit(say("Delete"), project -> withPoint(project, point, null));
        } else if (index >= 0) {
            preview.placement.set(-1);
            model.edit(
                    say("Delete"),
                    project -> Documents.change(
                            project, world(), json -> Arranging.placement(index).set(json, null)));
        }
    }

    private Project withPoint(Project project, Handle handle, @Nullable Point place) {
        int index = preview.placement.get();
        return Arranging.routes(project, world(), index).stream()
                .filter(route -> route.name().equals(handle.route()))
                .findFirst()
                .map(route -> Arranging.setPoint(project, world(), index, route, handle.point(), place))
                .orElse(project);
    }

    private String world() {
        return preview.world.get();
    }
}
