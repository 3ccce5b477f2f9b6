package dev.deadwood.app.death;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Camera;
import dev.deadwood.app.look.CanvasRegion;
import dev.deadwood.app.model.AssetsModel;
import dev.deadwood.app.model.DeathModel;
import dev.deadwood.app.preview.CanvasBrush;
import dev.deadwood.app.preview.Captions;
import dev.deadwood.tools.run.death.CloseUp;
import dev.deadwood.tools.run.picture.SideArt;
import dev.deadwood.world.sim.WorldFrame;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** A recorded death, from the side. */
final class CloseUpView extends CanvasRegion {
    private static final Color SKY = Color.web("#bcd9ee");

    /** The part of the stage that is always in view, in metres, with up negative. */
    private static final Rectangle2D STAGE = new Rectangle2D(4.7, -4.5, 5, 5);

    private final DeathModel death;
    private final AssetsModel assets;
    private final Camera camera = new Camera(1, 200);
    private List<Object> shows = List.of();

    CloseUpView(DeathModel death, AssetsModel assets) {
        this.assets = assets;
        this.death = death;
        setId("close-up");
    }

    void pulse() {
        CloseUp recorded = death.closeUp.get().orElse(null);
        List<Object> now = List.of(
                System.identityHashCode(recorded),
                System.identityHashCode(assets.current.get()),
                death.frame(),
                getWidth(),
                getHeight());
        if (now.equals(shows)) {
            return;
        }
        shows = now;
        GraphicsContext graphics = wiped(SKY);
        if (recorded != null) {
            WorldFrame scene = recorded.frames().get(death.frame());
            camera.resize(getWidth(), getHeight());
            camera.fit(STAGE, 0, 0, 200);
            camera.apply(graphics);
            SideArt.draw(new CanvasBrush(graphics), scene, assets.current.get());
            Captions captions = new Captions(graphics);
            scene.body(recorded.victim())
                    .filter(body -> !body.alive() && !recorded.findable().get(death.frame()))
                    .ifPresent(body -> captions.quiet(tr("No search finds it"), new Point2D(getWidth() - 70, 16)));
            captions.ofProps(
                    scene.props(),
                    true,
                    prop -> camera.toScreen(
                            prop.at().x(), -scene.map().ground(prop.at().x(), 0.5)),
                    camera.zoom());
        }
    }
}
