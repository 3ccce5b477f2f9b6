package dev.deadwood.tools.run.picture;

import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.asset.Sprite;
import dev.deadwood.world.sim.Body;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws one creature with its feet at its position: its shadow, its sprite or figure, its flames and its health. */
public final class CreatureArt {
    /** Heights are foreshortened, as if seen from above and in front. */
    private static final double FORESHORTENING = 0.9;

    private static final double FLASH_SECONDS = 0.25;
    private static final double FLAME_SECONDS = 0.45;

    /** Radians a second. */
    private static final double FLAP_SPEED = 26;

    /** The share of its height that is left to one that sneaks. */
    private static final double CROUCH = 0.8;

    private static final int FLAMES = 5;

    /** Figures that slump where they are, and do not topple. */
    private static final Set<String> SQUAT = Set.of("blob", "bug", "spider", "shell", "clutch", "beast");

    private final Brush brush;
    private final Body body;
    private final DrawnTime time;
    private final ProjectAssets assets;
    private final @Nullable Sprite sprite;

    public CreatureArt(Brush brush, Body body, DrawnTime time, ProjectAssets assets) {
        this.assets = assets;
        sprite = assets.creatures().get(body.creature().name());
        this.brush = brush;
        this.body = body;
        this.time = time;
    }

    /** How far above its position a creature's drawing reaches, in metres. */
    public static double height(Body body) {
        return (body.height() + body.altitude()) * FORESHORTENING;
    }

    /** Draws the pale shape that stands for a creature of an earlier run. */
    public static void ghost(Brush brush, Point at, double width, double height) {
        brush.rounded(at.x() - width / 2, at.y() - height, width, height, width / 2, 0x80f0f6ff);
        brush.oval(at.x() - width * 0.16, at.y() - height + width * 0.5, width * 0.08, width * 0.11, 0xa020242b);
        brush.oval(at.x() + width * 0.16, at.y() - height + width * 0.5, width * 0.08, width * 0.11, 0xa020242b);
    }

    public void draw(double x, double y) {
        double radius = body.width() / 2;
        double strike = body.alive() && !hasFramesFor(Sprite.ATTACK) ? fading(body.struckAt()) : 0;
        double feet = y - body.altitude() * FORESHORTENING;
        brush.oval(x, y, radius * 1.3, radius * 0.6, Colours.faded(Colours.BLACK, 0.22 * body.opacity()));
        brush.at(x + body.facingX() * strike * 0.25, feet + body.facingY() * strike * 0.25, 1, 1, () -> {
            if (body.alive() && body.tilt().x() == 0 && body.tilt().y() == 0) {
                figure(strike, body.sneaking() ? CROUCH : 1);
            } else {
                leaning(strike);
            }
        });
        if (body.burning()) {
            flames(x, feet);
        }
        if (body.alive() && body.health() < body.maxHealth()) {
            double share = body.health() / body.maxHealth();
            brush.rounded(x - 0.5, y - height(body) - 0.32, 1, 0.2, 0.08, 0xd0181a1f);
            brush.rounded(
                    x - 0.46,
                    y - height(body) - 0.28,
                    0.92 * share,
                    0.12,
                    0.05,
                    Colours.mix(Colours.BLOOD, 0xff63d66b, share));
        }
    }

    /** It topples backwards about its middle, or slumps. A slope across the view turns it; one along the view shortens it. */
    private void leaning(double strike) {
        double fallen = hasFramesFor(Sprite.DEATH) ? 0 : body.fallen() * body.fallen() * (3 - 2 * body.fallen());
        boolean squat = SQUAT.contains(body.creature().look().figure());
        double back = body.facingX() < 0 ? 1 : -1;
        double toppled = squat ? 0 : fallen;
        brush.turned(
                -Math.atan(body.tilt().x()),
                body.opacity(),
                () -> brush.at(
                        -back * toppled * body.height() * 0.45,
                        -toppled * body.width() * 0.4,
                        1,
                        1 - 0.4 * Math.max(-1, Math.min(1, body.tilt().y())),
                        () -> brush.turned(
                                back * toppled * Math.PI / 2,
                                body.opacity(),
                                () -> figure(strike, squat ? 1 - 0.6 * fallen : 1))));
    }

    private void figure(double strike, double squash) {
        double size = body.height() * FORESHORTENING;
        if (sprite != null) {
            SpritePose pose = SpritePose.of(sprite, body, time);
            Picture frame = sprite.sheet().frame(pose.frame());
            Picture shown = fading(body.hurtAt()) > 0.3 ? frame.reddened() : frame;
            brush.at(
                    0,
                    0,
                    pose.mirrored() ? -size : size,
                    size * squash,
                    () -> SpriteArt.standing(brush, sprite, shown));
            return;
        }
        double flap = body.alive() && body.altitude() > 1 ? time.elapsed() * FLAP_SPEED : 0;
        FigureArt figure = new FigureArt(
                brush,
                body,
                Math.max(body.alive() ? 0 : 0.25, 0.7 * fading(body.hurtAt())),
                strike,
                Math.sin(body.walked() * 5 + flap),
                item -> ItemArt.draw(brush, item, assets, time.elapsed()));
        brush.at(0, 0, body.facingX() < 0 ? -size : size, size * squash, figure::draw);
    }

    private boolean hasFramesFor(String animation) {
        return sprite != null && sprite.animations().containsKey(animation);
    }

    private void flames(double x, double feet) {
        for (int i = 0; i < FLAMES; i++) {
            double phase = (time.elapsed() / FLAME_SECONDS + (double) i / FLAMES) % 1;
            double across = x + (RandomHash.roll(0, body.id(), i, 0, 0) - 0.5) * body.width() * 1.2;
            double base = feet - body.height() * (0.15 + 0.7 * phase);
            double size = body.width() * 0.42 * (1 - phase * 0.6);
            brush.polygon(
                    Colours.faded(i % 2 == 0 ? 0xffff7a1a : 0xffffd23f, 1 - phase * 0.5),
                    across - size,
                    base,
                    across - size * 0.3,
                    base - size * 1.6,
                    across + size * 0.1,
                    base - size * 3,
                    across + size,
                    base,
                    across,
                    base + size * 0.7);
        }
    }

    /** How much is left of the flash of what happened in a tick, from 1 to 0. */
    private double fading(int tick) {
        return Math.max(0, 1 - time.secondsSince(tick) / FLASH_SECONDS);
    }
}
