package dev.deadwood.tools.run.picture;

import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.Sprite;

/** Draws one frame of a sprite. */
final class SpriteArt {
    private SpriteArt() {}

    /** Draws it one unit tall, with its feet at the origin. */
    static void standing(Brush brush, Sprite sprite, Picture frame) {
        Picture.Region figure = sprite.figure();
        double pixel = sprite.scale() / figure.height();
        brush.picture(
                frame,
                -(figure.x() + figure.width() / 2.0) * pixel,
                -(figure.y() + figure.height()) * pixel,
                frame.width() * pixel,
                frame.height() * pixel);
    }

    /** Draws it around the origin, so that {@code part} of the frame is one unit across. */
    static void centred(Brush brush, Sprite sprite, Picture.Region part, double seconds) {
        Picture frame = sprite.sheet().frame(sprite.idle().frameAt(seconds));
        double pixel = sprite.scale() / Math.max(part.width(), part.height());
        brush.picture(
                frame,
                -(part.x() + part.width() / 2.0) * pixel,
                -(part.y() + part.height() / 2.0) * pixel,
                frame.width() * pixel,
                frame.height() * pixel);
    }
}
