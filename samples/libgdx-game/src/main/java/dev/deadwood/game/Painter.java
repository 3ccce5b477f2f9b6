package dev.deadwood.game;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Draws the night with plain shapes, in the colours that the designer gave each creature and item. */
final class Painter implements Consumer<Night> {
    private static final int ROUND = 20;
    private static final Color GRASS = Color.valueOf("5c9447");
    private static final Color WATER = Color.valueOf("3b78b5");
    private static final Color ROOF = Color.valueOf("9a6b3fb0");

    /** Creatures are drawn larger than life, to be seen at this distance. */
    private static final float SIZE = 1.1f;

    private final ShapeRenderer shapes = new ShapeRenderer();
    private final SpriteBatch batch = new SpriteBatch();
    private final BitmapFont font = new BitmapFont();
    private final OrthographicCamera camera = new OrthographicCamera();

    @Override
    public void accept(Night night) {
        ScreenUtils.clear(GRASS);
        Gdx.gl.glEnable(GL20.GL_BLEND);
        camera.setToOrtho(true, (float) Meadow.BOUNDS.right(), (float) Meadow.BOUNDS.bottom());
        shapes.setProjectionMatrix(camera.combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        fill(Meadow.POND, WATER);
        Meadow.SHELTERS.forEach(shelter -> fill(shelter, ROOF));
        fill(Meadow.BOUNDS, new Color(0.02f, 0.03f, 0.18f, 0.55f * (1 - (float) night.meadow.daylight())));
        night.life.props.all().forEach(prop -> prop(prop, night.life));
        if (night.isSwinging()) {
            night.player()
                    .ifPresent(player ->
                            disc(player.x(), player.y(), player.stats().get(Measure.STEERED_REACH), Color.WHITE, 0.15));
        }
        night.life.beings().forEach(being -> creature(being, being.positionAt(night.alpha), night.life));
        shapes.end();
        batch.begin();
        font.draw(
                batch,
                "WASD walks, Space swings, E picks up.    Experience: " + night.experience + "    Holding: "
                        + night.player()
                                .map(player -> player.equipment().values().stream()
                                        .map(Gear::item)
                                        .collect(Collectors.joining(", ")))
                                .orElse("")
                        + "    " + night.notice,
                12,
                24);
        batch.end();
    }

    private void creature(Being being, Point at, Life life) {
        double radius = being.width() * SIZE;
        if (being.isBurning()) {
            disc(at.x(), at.y(), radius * 1.5, Color.ORANGE, 0.7);
        }
        for (int side : new int[] {-1, 1}) {
            disc(
                    at.x() + (being.facingX() - side * being.facingY() * 0.7) * radius,
                    at.y() + (being.facingY() + side * being.facingX() * 0.7) * radius,
                    radius * 0.3,
                    Color.valueOf(being.creature().look().skin()),
                    being.opacity());
        }
        disc(
                at.x(),
                at.y(),
                radius,
                !being.isAlive() || life.ticks() - being.hurtAt() < Night.TICK_RATE / 5
                        ? Color.FIREBRICK
                        : Color.valueOf(being.creature().look().clothes()),
                being.opacity());
        disc(at.x(), at.y(), radius * 0.6, Color.valueOf(being.creature().look().skin()), being.opacity());
        double top = at.y() - radius - 0.5;
        fill(
                new Area(
                        at.x() - 0.6,
                        top,
                        at.x() - 0.6 + 1.2 * being.health() / being.stats().maxHealth(),
                        top + 0.15),
                Color.LIME);
    }

    private void prop(Prop prop, Life life) {
        ItemType item = life.item(prop.what()).orElse(null);
        if (prop.kind() == Prop.Kind.ITEM && item != null) {
            disc(prop.at().x(), prop.at().y(), 0.28, Color.valueOf(item.colour()), 1);
        } else if (prop.kind() == Prop.Kind.EFFECT) {
            disc(prop.at().x(), prop.at().y(), 0.9, Color.LIGHT_GRAY, 0.4);
        }
    }

    private void fill(Area area, Color colour) {
        shapes.setColor(colour);
        shapes.rect((float) area.left(), (float) area.top(), (float) (area.right() - area.left()), (float)
                (area.bottom() - area.top()));
    }

    private void disc(double x, double y, double radius, Color colour, double opacity) {
        shapes.setColor(colour.r, colour.g, colour.b, (float) opacity);
        shapes.circle((float) x, (float) y, (float) radius, ROUND);
    }
}
