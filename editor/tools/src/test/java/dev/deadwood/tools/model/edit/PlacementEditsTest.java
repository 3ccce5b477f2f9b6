package dev.deadwood.tools.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.document.Pointer;
import org.junit.jupiter.api.Test;

class PlacementEditsTest {
    @Test
    void draggingOnePointOfARouteKeepsEveryHeight() {
        String world = "w.world.json";
        SourceProject project =
                Samples.inline(world, "{`routes`: [{`name`: `r`, `points`: [[1, 1, 2], [4, 4, 3.5]]}]}");
        PlacementEdits.Route route = PlacementEdits.routes(
                        project, world, Pointer.of("routes").at(0))
                .get(0);

        SourceProject edited = PlacementEdits.setPoint(project, world, route, 0, new Point(2, 3));

        assertThat(edited.file(world).orElseThrow().json().toString()).contains("[[2,3,2],[4,4,3.5]]");
    }
}
