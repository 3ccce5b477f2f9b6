package dev.deadwood.tools.run.picture;

import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.WorldFrame;
import dev.deadwood.world.terrain.TileMap;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a strip of world one tile deep from the side, in metres, with height 0 at y 0 and up negative. */
public final class SideArt {
    private static final int SOIL = 0xff6b4f35;
    private static final int GRASS = 0xff6fa653;
    private static final int WOOD = 0xff96683c;
    private static final double BEYOND = 40;

    private SideArt() {}

    public static void draw(Brush brush, WorldFrame scene, ProjectAssets assets) {
        TileMap map = scene.map();
        DoubleUnaryOperator ground = x -> -map.ground(x, 0.5);
        for (int layer = 0; layer < 2; layer++) {
            double depth = layer * 0.16;
            double[] outline = Stream.of(
                            List.of(-BEYOND, BEYOND, -BEYOND, ground.applyAsDouble(0) + depth),
                            IntStream.range(0, map.width())
                                    .boxed()
                                    .flatMap(x -> Stream.of(x + 0.5, ground.applyAsDouble(x + 0.5) + depth))
                                    .toList(),
                            List.of(BEYOND, ground.applyAsDouble(map.width()) + depth, BEYOND, BEYOND))
                    .flatMap(List::stream)
                    .mapToDouble(Double::doubleValue)
                    .toArray();
            brush.polygon(layer == 0 ? GRASS : SOIL, outline);
        }
        for (int x = 0; x < map.width(); x++) {
            for (int post = 0; post < 3 && !map.isOpenAt(x, 0); post++) {
                brush.rounded(
                        x + 0.05 + post * 0.36,
                        ground.applyAsDouble(x + 0.15 + post * 0.36) - 0.85,
                        0.18,
                        0.95,
                        0.06,
                        Colours.darker(WOOD, 0.1 * post));
            }
        }
        DrawnTime time = DrawnTime.of(scene);
        PropArt props = new PropArt(brush, scene.items(), time.seconds(), assets);
        scene.bodies().stream()
                .sorted(Comparator.comparing(Body::alive))
                .forEach(body ->
                        new CreatureArt(brush, body, time, assets).draw(body.x(), ground.applyAsDouble(body.x())));
        scene.props()
                .forEach(prop -> props.draw(
                        prop, prop.at().x(), ground.applyAsDouble(prop.at().x())));
    }
}
