package dev.deadwood.app.look;

import dev.deadwood.core.internal.program.NodeKind;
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
            /* paper= */ web("f3f5f8"),
            /* grid= */ web("d3d9e0"),
            /* card= */ web("ffffff"),
            /* border= */ web("c5ccd4"),
            /* text= */ web("1f2328"),
            /* muted= */ web("59636e"),
            /* value= */ web("0550ae"),
            /* wire= */ web("a3adb8"),
            /* guard= */ web("fff3cd"),
            /* guardText= */ web("6b4e00"),
            /* note= */ web("fffbe0"),
            /* accent= */ web("0969da"),
            /* running= */ web("1a9a46"),
            /* danger= */ web("cf222e"),
            /* warning= */ web("b87800"),
            List.of(web("bf8700"), web("d1561b"), web("1b7c83"), web("8250df"), web("2f6fdb"), web("bf3989")));
    public static final CanvasColors DARK = new CanvasColors(
            /* paper= */ web("11161d"),
            /* grid= */ web("2a323d"),
            /* card= */ web("222a35"),
            /* border= */ web("414b58"),
            /* text= */ web("e6edf3"),
            /* muted= */ web("9ba7b4"),
            /* value= */ web("8cc8ff"),
            /* wire= */ web("566170"),
            /* guard= */ web("433a1c"),
            /* guardText= */ web("f2d57e"),
            /* note= */ web("35321e"),
            /* accent= */ web("58a6ff"),
            /* running= */ web("45d16b"),
            /* danger= */ web("ff6b63"),
            /* warning= */ web("e3b341"),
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

    /** What marks a service, and the wire to the branch that it repeats. */
    public Color service() {
        return hues.get(2);
    }

    private static Color web(String hex) {
        return Color.web("#" + hex);
    }
}
