package dev.deadwood.tools.run.picture;

import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.world.sim.Body;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Draws what is in a world from above, from the back to the front. */
public final class SceneArt {
    private SceneArt() {}

    /** {@code place} says where each body is at that time. */
    public static void draw(
            Brush brush,
            List<Body> bodies,
            List<Prop> props,
            Map<String, ItemType> items,
            DrawnTime time,
            Function<Body, Point> place,
            ProjectAssets assets) {
        PropArt art = new PropArt(brush, items, time.seconds(), assets);
        Comparator<Body> backToFront = Comparator.comparingDouble((Body body) -> body.y() + body.altitude() / 100);
        bodies.stream()
                .filter(body -> !body.alive())
                .sorted(backToFront)
                .forEach(body -> draw(new CreatureArt(brush, body, time, assets), place.apply(body)));
        props.stream()
                .filter(prop -> !PropArt.isInTheAir(prop))
                .forEach(prop -> art.draw(prop, prop.at().x(), prop.at().y()));
        bodies.stream()
                .filter(Body::alive)
                .sorted(backToFront)
                .forEach(body -> draw(new CreatureArt(brush, body, time, assets), place.apply(body)));
        props.stream()
                .filter(PropArt::isInTheAir)
                .forEach(prop -> art.draw(prop, prop.at().x(), prop.at().y()));
    }

    private static void draw(CreatureArt creature, Point at) {
        creature.draw(at.x(), at.y());
    }
}
