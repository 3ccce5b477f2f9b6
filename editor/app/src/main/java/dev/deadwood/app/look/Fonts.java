package dev.deadwood.app.look;

import java.util.stream.Stream;
import javafx.scene.text.Font;

/** The editor's typeface. */
public final class Fonts {
    /** The first of these that is installed, since the usual default on Linux is very wide. */
    public static final String FAMILY = Stream.of("Inter", "Noto Sans", "Liberation Sans")
            .filter(Font.getFamilies()::contains)
            .findFirst()
            .orElse(Font.getDefault().getFamily());

    private Fonts() {}
}
