package dev.deadwood.tools.run.picture;

import dev.deadwood.core.item.ItemType;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.asset.Sprite;

/** Draws an item, one unit across, around the origin. */
final class ItemArt {
    private static final int HANDLE = 0xff6b4a2b;

    private ItemArt() {}

    static void draw(Brush brush, ItemType item, ProjectAssets assets, double seconds) {
        Sprite sprite = assets.items().get(item.name());
        if (sprite == null) {
            figure(brush, item);
        } else {
            SpriteArt.centred(brush, sprite, sprite.figure(), seconds);
        }
    }

    private static void figure(Brush brush, ItemType item) {
        int colour = Colours.parse(item.colour());
        int dark = Colours.darker(colour, 0.35);
        switch (item.figure()) {
            case "blade" -> {
                brush.line(-0.42, 0.42, -0.22, 0.22, 0.14, HANDLE);
                brush.polygon(colour, -0.3, 0.14, 0.34, -0.5, 0.5, -0.5, 0.5, -0.34, -0.14, 0.3);
                brush.line(-0.36, 0.06, -0.06, 0.36, 0.11, dark);
            }
            case "tool" -> {
                brush.line(-0.42, 0.42, 0.2, -0.2, 0.11, HANDLE);
                brush.oval(0.28, -0.28, 0.22, 0.22, colour);
            }
            case "helmet" -> {
                brush.rounded(-0.5, -0.52, 1, 0.5, 0.25, colour);
                brush.rectangle(-0.5, -0.25, 0.16, 0.5, dark);
                brush.rectangle(0.34, -0.25, 0.16, 0.5, dark);
            }
            case "mask" -> {
                brush.rounded(-0.52, -0.5, 1.04, 1, 0.3, colour);
                brush.polygon(Colours.darker(colour, 0.7), -0.32, 0, -0.18, -0.24, -0.04, 0);
                brush.polygon(Colours.darker(colour, 0.7), 0.08, 0, 0.22, -0.24, 0.36, 0);
                brush.line(-0.2, 0.24, 0.24, 0.24, 0.12, Colours.darker(colour, 0.7));
            }
            case "garment" ->
                brush.polygon(
                        colour, -0.5, -0.36, 0.5, -0.36, 0.5, -0.02, 0.28, -0.02, 0.28, 0.42, -0.28, 0.42, -0.28, -0.02,
                        -0.5, -0.02);
            case "bar" -> {
                brush.polygon(dark, -0.5, 0.26, -0.36, -0.1, 0.36, -0.1, 0.5, 0.26);
                brush.polygon(colour, -0.36, -0.08, -0.26, -0.24, 0.26, -0.24, 0.36, -0.08);
            }
            case "gem" -> {
                brush.polygon(colour, 0, -0.45, 0.36, -0.08, 0, 0.45, -0.36, -0.08);
                brush.polygon(Colours.lighter(colour, 0.5), 0, -0.45, 0, 0, -0.36, -0.08);
            }
            case "egg" -> brush.oval(0, 0, 0.28, 0.37, colour);
            default -> {
                brush.oval(0.04, 0.08, 0.42, 0.28, dark);
                brush.oval(-0.06, -0.04, 0.34, 0.25, colour);
            }
        }
    }
}
