package dev.deadwood.tools.run.picture;

import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.BodyStatus;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Draws a creature's figure with its gear: one unit tall, facing right, with its feet at the origin. */
final class FigureArt {
    private static final int EYE = 0xff20242b;

    private final Brush brush;
    private final Body body;
    private final Consumer<ItemType> itemArt;
    private final int skin;
    private final int clothes;
    private final double stride;
    private final double strike;

    /** {@code flash} is how red a wound makes it, and {@code strike} how far its attack reaches, from 0 to 1. */
    FigureArt(Brush brush, Body body, double flash, double strike, double stride, Consumer<ItemType> itemArt) {
        this.itemArt = itemArt;
        this.brush = brush;
        this.body = body;
        this.strike = strike;
        this.stride = stride;
        skin = Colours.mix(tinted(body.creature().look().skin(), body), Colours.BLOOD, flash);
        clothes = Colours.mix(tinted(body.creature().look().clothes(), body), Colours.BLOOD, flash);
    }

    /** Whether a figure is much longer than it is tall. */
    static boolean isLong(String figure) {
        return Set.of("beast", "bug", "spider", "shell", "clutch").contains(figure);
    }

    void draw() {
        switch (body.creature().look().figure()) {
            case "shambler" -> upright(0.17, 0.19, true);
            case "brute" -> upright(0.27, 0.14, false);
            case "beast" -> beast();
            case "bird" -> bird();
            case "bug" -> bug();
            case "spider" -> spider();
            case "blob" -> blob();
            case "stalker" -> stalker();
            case "shell" -> shell();
            case "clutch" -> clutch();
            case "crystal" -> crystal();
            default -> upright(0.17, 0.19, false);
        }
    }

    /** A colour of its look, tinted by its latest status effect. */
    private static int tinted(String colour, Body body) {
        List<BodyStatus.Effect> effects = body.status().effects();
        if (effects.isEmpty()) {
            return Colours.parse(colour);
        }
        return Colours.mix(
                Colours.parse(colour),
                Colours.parse(effects.get(effects.size() - 1).colour()),
                0.45);
    }

    private void upright(double half, double head, boolean armsOut) {
        int legs = worn(GearSlot.LEGS, Colours.darker(clothes, 0.45));
        double shoulder = -1 + head * 2 + 0.05;
        double reach = armsOut ? 1 : strike;
        double aimX = Math.abs(body.facingX()) * 0.3 * reach;
        double aimY = 0.24 * (1 - reach) + body.facingY() * 0.16 * reach;
        double swing = stride * 0.08 * (1 - reach);
        double limb = half * 0.6;
        brush.line(-half * 0.5, -0.3, -half * 0.5 + stride * 0.09, -0.05, limb * 1.2, legs);
        brush.line(half * 0.5, -0.3, half * 0.5 - stride * 0.09, -0.05, limb * 1.2, legs);
        brush.oval(-half * 0.5 + stride * 0.09, -0.04, limb * 0.7, limb * 0.55, worn(GearSlot.FEET, legs));
        brush.oval(half * 0.5 - stride * 0.09, -0.04, limb * 0.7, limb * 0.55, worn(GearSlot.FEET, legs));
        brush.line(half, shoulder, half + aimX + swing, shoulder + aimY, limb, Colours.darker(skin, 0.18));
        brush.rounded(-half, shoulder - 0.08, half * 2, -0.16 - shoulder, 0.07, worn(GearSlot.CHEST, clothes));
        brush.rectangle(-half, -0.33, half * 2, 0.04, Colours.darker(clothes, 0.25));
        brush.line(-half, shoulder, -half + aimX * 1.3 - swing, shoulder + aimY + 0.03, limb, skin);
        brush.rounded(-head, -1, head * 2, head * 2, head * 0.55, skin);
        boolean fromBehind = body.facingY() < -0.7;
        brush.rounded(-head, -1, head * 2, head * (fromBehind ? 1.6 : 0.6), head * 0.4, Colours.darker(skin, 0.5));
        if (!fromBehind) {
            eyes(Math.abs(body.facingX()) * head * 0.35, -1 + head * 1.15, head * 0.4, head * 0.17);
        }
        held(GearSlot.HEAD, 0, -1 + head, head * 2.2);
        held(GearSlot.OFF_HAND, -half + aimX * 1.3 - swing, shoulder + aimY, 0.26);
        held(GearSlot.MAIN_HAND, half + aimX + swing + 0.13, shoulder + aimY - 0.13, 0.4);
    }

    private void beast() {
        for (int leg = 0; leg < 4; leg++) {
            double hip = (leg < 2 ? -0.38 : 0.22) + (leg % 2) * 0.14;
            brush.line(
                    hip,
                    -0.4,
                    hip + stride * (leg % 2 == 0 ? 0.12 : -0.12),
                    -0.06,
                    0.14,
                    Colours.darker(skin, leg % 2 == 0 ? 0.3 : 0.15));
        }
        brush.line(-0.55, -0.58, -0.78, -0.74 + stride * 0.06, 0.1, clothes);
        brush.oval(-0.05, -0.52, 0.56, 0.28, skin);
        brush.oval(-0.12, -0.66, 0.36, 0.13, clothes);
        brush.line(0.42, -0.84, 0.36, -1, 0.1, clothes);
        brush.line(0.62, -0.84, 0.66, -1, 0.1, clothes);
        brush.oval(0.52, -0.7, 0.25, 0.23, skin);
        brush.oval(0.72, -0.62, 0.14, 0.1, Colours.lighter(skin, 0.25));
        eyes(0.57, -0.75, 0.08, 0.04);
    }

    private void bird() {
        int horn = 0xffe9a23b;
        brush.line(-0.08, -0.25, -0.08 + stride * 0.1, -0.02, 0.06, horn);
        brush.line(0.08, -0.25, 0.08 - stride * 0.1, -0.02, 0.06, horn);
        brush.line(-0.3, -0.5, -0.48, -0.68, 0.18, Colours.darker(skin, 0.1));
        brush.oval(0, -0.44, 0.4, 0.27, skin);
        brush.oval(-0.06, -0.44, 0.22, 0.14, Colours.darker(skin, 0.14));
        brush.oval(0.26, -0.97, 0.11, 0.08, clothes);
        brush.line(0.4, -0.75, 0.54, -0.72, 0.09, horn);
        brush.oval(0.27, -0.77, 0.19, 0.19, skin);
        brush.oval(0.33, -0.8, 0.04, 0.04, EYE);
    }

    private void bug() {
        brush.oval(-0.2, -0.98 + stride * 0.06, 0.24, 0.2, 0xb0ffffff);
        brush.oval(0.1, -1 - stride * 0.06, 0.2, 0.2, 0xb0ffffff);
        brush.line(-0.5, -0.6, -0.68, -0.52, 0.07, clothes);
        brush.oval(-0.08, -0.62, 0.46, 0.27, skin);
        brush.oval(-0.26, -0.62, 0.06, 0.24, clothes);
        brush.oval(0, -0.62, 0.06, 0.26, clothes);
        brush.oval(0.42, -0.66, 0.2, 0.2, clothes);
        brush.oval(0.49, -0.7, 0.06, 0.06, Colours.WHITE);
    }

    private void spider() {
        for (int leg = 0; leg < 8; leg++) {
            double reach = (leg - 3.5) * 0.25;
            double step = stride * (leg % 2 == 0 ? 0.1 : -0.1);
            int colour = Colours.darker(skin, leg % 2 == 0 ? 0.45 : 0.25);
            brush.line(reach * 0.2, -0.45, reach * 0.75 + step / 2, -0.8, 0.07, colour);
            brush.line(reach * 0.75 + step / 2, -0.8, reach + step, -0.03, 0.06, colour);
        }
        brush.oval(-0.28, -0.6, 0.42, 0.36, skin);
        brush.oval(-0.32, -0.7, 0.18, 0.12, clothes);
        brush.oval(0.3 + strike * 0.12, -0.44, 0.25, 0.21, Colours.darker(skin, 0.15));
        brush.oval(0.33 + strike * 0.12, -0.5, 0.045, 0.045, Colours.WHITE);
        brush.oval(0.45 + strike * 0.12, -0.48, 0.045, 0.045, Colours.WHITE);
    }

    private void blob() {
        double squash = stride * 0.07;
        brush.rounded(-0.55 - squash, -0.95 + squash, 1.1 + 2 * squash, 0.95 - squash, 0.4, skin);
        brush.oval(0, -0.2, 0.4, 0.13, clothes);
        brush.oval(-0.25, -0.74 + squash, 0.14, 0.08, Colours.lighter(skin, 0.5));
        eyes(Math.abs(body.facingX()) * 0.16, -0.52, 0.18, 0.07);
    }

    private void eyes(double x, double y, double apart, double size) {
        brush.oval(x - apart, y, size, size * 1.25, EYE);
        brush.oval(x + apart, y, size, size * 1.25, EYE);
    }

    private void stalker() {
        brush.rounded(-0.26 + stride * 0.05, -0.2, 0.24, 0.2, 0.04, Colours.darker(skin, 0.35));
        brush.rounded(0.02 - stride * 0.05, -0.2, 0.24, 0.2, 0.04, Colours.darker(skin, 0.25));
        brush.rounded(-0.15, -0.7, 0.3, 0.56, 0.08, skin);
        brush.oval(-0.04, -0.46, 0.06, 0.09, clothes);
        brush.oval(0.06, -0.28, 0.05, 0.06, clothes);
        brush.oval(0, -0.8, 0.23, 0.21, Colours.lighter(skin, 0.1));
        brush.line(0, -1, 0.08, -1.1, 0.04, clothes);
        eyes(0.05, -0.83, 0.09, 0.04);
        brush.oval(0.05, -0.7, 0.04, 0.04, EYE);
    }

    private void shell() {
        brush.line(-0.7, -0.2, -0.95 + stride * 0.15, -0.05, 0.24, skin);
        brush.line(0.5, -0.2, 0.75 - stride * 0.15, -0.05, 0.24, skin);
        brush.oval(1.1, -0.42, 0.36, 0.28, skin);
        brush.oval(1.22, -0.48, 0.06, 0.07, EYE);
        brush.oval(-0.05, -0.52, 0.98, 0.48, clothes);
        brush.oval(-0.4, -0.62, 0.24, 0.17, Colours.lighter(clothes, 0.2));
        brush.oval(0.25, -0.62, 0.24, 0.17, Colours.lighter(clothes, 0.2));
    }

    private void clutch() {
        for (int egg = 0; egg < 3; egg++) {
            double x = (egg - 1) * 0.55;
            double y = egg == 1 ? -0.55 : -0.38;
            brush.oval(x, y, 0.33, 0.44, Colours.darker(skin, egg == 1 ? 0.12 : 0));
            brush.oval(x + 0.1, y - 0.1, 0.08, 0.08, clothes);
        }
    }

    private void crystal() {
        brush.rounded(-0.34, -0.16, 0.68, 0.18, 0.05, clothes);
        brush.polygon(skin, 0, -1, 0.26, -0.55, 0, -0.12, -0.26, -0.55);
        brush.polygon(Colours.lighter(skin, 0.5), 0, -1, 0, -0.12, -0.26, -0.55);
    }

    /** The colour of what it wears in a slot, or {@code bare}. */
    private int worn(GearSlot slot, int bare) {
        ItemType item = body.equipment().get(slot);
        return item == null ? bare : Colours.parse(item.colour());
    }

    private void held(GearSlot slot, double x, double y, double size) {
        ItemType item = body.equipment().get(slot);
        if (item != null) {
            brush.at(x, y, size, size, () -> itemArt.accept(item));
        }
    }
}
