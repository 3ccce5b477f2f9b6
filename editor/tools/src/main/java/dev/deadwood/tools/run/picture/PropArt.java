package dev.deadwood.tools.run.picture;

import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Entity;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.asset.Sprite;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws items, experience, effects and the game's own actors. Sounds are captions, which the view adds. */
public final class PropArt {
    private static final int MOST_DRAWN = 6;
    private static final int SPARKS = 9;
    private static final double PULSE_SECONDS = 0.9;
    /** How wide the frame of an effect is drawn, at a scale of 1. */
    private static final double EFFECT_METRES = 2;

    private static final int STONE = 0xffaeb4bd;
    private static final int ORB = 0xffc8f04a;
    private static final List<Integer> TINTS =
            List.of(0xffffb13b, 0xffd9dde3, 0xffe0483c, 0xff7bdc6b, 0xff6cc4ff, 0xffc792ff);

    /** Words in an effect's name that choose its tint. Any other name has one by its hash. */
    private static final List<Pattern> WORDS = Stream.of(
                    "fire|flame|blast|explo|spark",
                    "smoke|dust|puff|feather",
                    "blood",
                    "slime|poison|heal",
                    "ice|water|splash")
            .map(words -> Pattern.compile(words, Pattern.CASE_INSENSITIVE))
            .toList();

    private final Brush brush;
    private final Map<String, ItemType> items;
    private final double seconds;
    private final ProjectAssets assets;

    public PropArt(Brush brush, Map<String, ItemType> items, double seconds, ProjectAssets assets) {
        this.assets = assets;
        this.brush = brush;
        this.items = items;
        this.seconds = seconds;
    }

    /** Whether it is drawn over the creatures, and not at their feet. */
    public static boolean isInTheAir(Prop prop) {
        return prop.kind() == Prop.Kind.EFFECT;
    }

    public void draw(Prop prop, double x, double y) {
        double age = Math.max(0, seconds - prop.from() / 1e6);
        int copies = prop.kind() == Prop.Kind.SOUND ? 0 : (int) Math.min(MOST_DRAWN, Math.ceil(prop.amount()));
        for (int i = 0; i < copies; i++) {
            int copy = i;
            /* Things that drop together hop apart. */
            double spread = (prop.kind() == Prop.Kind.ITEM || prop.kind() == Prop.Kind.EXPERIENCE || i > 0)
                            && prop.source() != Entity.NONE_ID
                    ? Math.min(1, age * 3)
                    : 0;
            brush.at(
                    x + (noise(prop, i, 0) - 0.5) * 1.3 * spread,
                    y + (noise(prop, i, 1) - 0.5) * 0.4 * spread,
                    1,
                    1,
                    () -> one(prop, copy, age));
        }
    }

    private void one(Prop prop, int copy, double age) {
        double hop = Math.max(0, Math.sin(Math.min(1, age * 2.5) * Math.PI)) * 0.5;
        ItemType item = items.get(prop.what());
        Sprite sprite = assets.effects().get(prop.what());
        if (prop.kind() == Prop.Kind.EFFECT && sprite != null) {
            effect(sprite, age);
        } else if (prop.kind() == Prop.Kind.EFFECT) {
            sparks(prop, copy, age);
        } else if (prop.kind() == Prop.Kind.ACTOR) {
            brush.oval(0, 0, 0.4, 0.14, Colours.SHADOW);
            brush.rounded(-0.27, -0.75, 0.54, 0.78, 0.2, STONE);
            brush.line(0, -0.58, 0, -0.22, 0.07, Colours.darker(STONE, 0.35));
            brush.line(-0.11, -0.46, 0.11, -0.46, 0.07, Colours.darker(STONE, 0.35));
        } else if (prop.kind() == Prop.Kind.EXPERIENCE) {
            brush.oval(0, -0.14 - hop, 0.13, 0.13, Colours.faded(ORB, 0.35));
            brush.oval(0, -0.14 - hop, 0.07, 0.07, ORB);
        } else if (item != null) {
            brush.oval(0, 0, 0.22, 0.08, Colours.SHADOW);
            brush.at(0, -0.22 - hop, 0.52, 0.52, () -> ItemArt.draw(brush, item, assets, seconds));
        }
    }

    private void effect(Sprite sprite, double age) {
        if (sprite.loops()
                || sprite.idle().frames().size() == 1
                || age < sprite.idle().seconds()) {
            Picture.Region frame = new Picture.Region(
                    0, 0, sprite.sheet().frameWidth(), sprite.sheet().frameHeight());
            brush.at(0, -0.6, EFFECT_METRES, EFFECT_METRES, () -> SpriteArt.centred(brush, sprite, frame, age));
        }
    }

    private void sparks(Prop prop, int copy, double age) {
        int tint = TINTS.get(IntStream.range(0, WORDS.size())
                .filter(i -> WORDS.get(i).matcher(prop.what()).find())
                .findFirst()
                .orElse(Math.floorMod(prop.what().hashCode(), TINTS.size())));
        double burst = Math.min(1, age / 0.45);
        brush.oval(0, -0.5, 0.3 + burst * 1.2, 0.3 + burst, Colours.faded(tint, 0.75 * (1 - burst)));
        for (int spark = 0; spark < SPARKS; spark++) {
            double phase = (age / PULSE_SECONDS + (double) spark / SPARKS) % 1;
            double size = 0.07 + 0.16 * phase;
            brush.oval(
                    (noise(prop, copy, 2 + spark) - 0.5) * (0.4 + phase * 1.1),
                    -0.2 - phase * 1.2,
                    size,
                    size,
                    Colours.faded(tint, 0.9 * (1 - phase)));
        }
    }

    private static double noise(Prop prop, int copy, int draw) {
        return RandomHash.roll(0, prop.id(), copy, 0, draw);
    }
}
