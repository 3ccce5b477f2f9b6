package dev.deadwood.tools.run.picture;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.asset.Sprite;
import dev.deadwood.world.sim.Body;
import java.util.Arrays;
import java.util.IdentityHashMap;

/** Draws creatures as little blocks of pixels, for when they are too small or too many to be drawn as figures. */
public final class CrowdArt {
    /** More figures than this in view cannot be drawn 30 times a second without a graphics card. */
    public static final int MOST_FIGURES = 200;

    private static final int CORPSE = 0xff4a3a38;
    private static final int FIRE = 0xffff8c2a;

    public final int width;
    public final int height;

    /** Row by row, as ARGB. */
    public final int[] pixels;

    private final IdentityHashMap<Creature, int[]> looks = new IdentityHashMap<>();

    public CrowdArt(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
    }

    public void clear() {
        Arrays.fill(pixels, 0);
        looks.clear();
    }

    /** Draws a body with its feet at a pixel. */
    public void draw(Body body, double x, double y, double pixelsAMetre, ProjectAssets assets) {
        int across = Math.max(1, (int) (body.width() * pixelsAMetre + 0.5));
        int tall = Math.max(1, (int) (body.height() * 0.7 * pixelsAMetre));
        int left = (int) x - across / 2;
        if (!body.alive()) {
            fill((int) x - tall / 2, (int) y - across / 2, tall, (across + 1) / 2, CORPSE);
            return;
        }
        int top = (int) (y - body.altitude() * pixelsAMetre) - tall;
        int[] colours = looks.get(body.creature());
        if (colours == null) {
            colours = coloursOf(body.creature(), assets);
            looks.put(body.creature(), colours);
        }
        int colour = colours[tall < 3 ? 1 : 0];
        fill(left, top, across, tall, body.burning() ? FIRE : colour);
        fill(left, top, across, tall / 3, colours[1]);
    }

    /** The colours of its body and its head. */
    private static int[] coloursOf(Creature creature, ProjectAssets assets) {
        Sprite sprite = assets.creatures().get(creature.name());
        if (sprite == null) {
            return new int[] {
                Colours.parse(creature.look().clothes()),
                Colours.parse(creature.look().skin())
            };
        }
        int average = sprite.sheet().frame(sprite.idle().frameAt(0)).averageColour();
        return new int[] {average, average};
    }

    private void fill(int left, int top, int across, int tall, int colour) {
        for (int y = Math.max(0, top); y < Math.min(height, top + tall); y++) {
            for (int x = Math.max(0, left); x < Math.min(width, left + across); x++) {
                pixels[y * width + x] = colour;
            }
        }
    }
}
