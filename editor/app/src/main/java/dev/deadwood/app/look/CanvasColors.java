package dev.deadwood.app.look;

import dev.deadwood.core.internal.compile.declaration.NodeKind;
import java.util.List;
import javafx.scene.paint.Color;

/** The colours of what is drawn on canvases, which style sheets cannot reach. */
public record CanvasColors(
        Color paper,
        Color grid,
        Color card,
        Color border,
        Color text,
        Color muted,
        Color value,
        Color wire,
        Color guard,
        Color guardText,
        Color note,
        Color accent,
        Color running,
        Color danger,
        Color warning,
        List<Color> hues) {
    public static final CanvasColors LIGHT = new CanvasColors(
            web("f3f5f8"),
            web("d3d9e0"),
            web("ffffff"),
            web("c5ccd4"),
            web("1f2328"),
            web("59636e"),
            web("0550ae"),
            web("a3adb8"),
            web("fff3cd"),
            web("6b4e00"),
            web("fffbe0"),
            web("0969da"),
            web("1a9a46"),
            web("cf222e"),
            web("b87800"),
            List.of(web("bf8700"), web("d1561b"), web("1b7c83"), web("8250df"), web("2f6fdb"), web("bf3989")));
    public static final CanvasColors DARK = new CanvasColors(
            web("11161d"),
            web("2a323d"),
            web("222a35"),
            web("414b58"),
            web("e6edf3"),
            web("9ba7b4"),
            web("8cc8ff"),
            web("566170"),
            web("433a1c"),
            web("f2d57e"),
            web("35321e"),
            web("58a6ff"),
            web("45d16b"),
            web("ff6b63"),
            web("e3b341"),
            List.of(web("e3b341"), web("f0883e"), web("39c5cf"), web("bc8cff"), web("6ca9ff"), web("f778ba")));

    public Color of(NodeKind kind) {
        return hues.get(
                switch (kind) {
                    case CONDITION -> 0;
                    case ACTION -> 1;
                    case TASK -> 2;
                    case DECORATOR -> 3;
                    case COMPOSITE -> 4;
                    case SUBTREE -> 5;
                });
    }

    private static Color web(String hex) {
        return Color.web("#" + hex);
    }
}
