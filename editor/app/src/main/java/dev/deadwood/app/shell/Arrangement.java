package dev.deadwood.app.shell;

import java.util.Locale;
import javafx.geometry.Side;

/** Where panels stand: one {@link Panel}, or two arrangements with a divider between them. */
sealed interface Arrangement permits Panel, Arrangement.Divided {
    boolean has(Panel panel);

    /** This with {@code added} on one side, which is so many pixels across on a screen of 1366 x 768 and on one of 1920 x 1080. */
    default Arrangement with(Side side, Arrangement added, double small, double large) {
        return new Divided(this, side, added, small, large);
    }

    /** See {@link #with}. */
    record Divided(Arrangement main, Side side, Arrangement added, double small, double large) implements Arrangement {
        @Override
        public boolean has(Panel panel) {
            return main.has(panel) || added.has(panel);
        }

        /** The name under which its divider is remembered. No two in one arrangement have the same. */
        String name() {
            Arrangement first = added;
            while (first instanceof Divided divided) {
                first = divided.main;
            }
            return first.toString().toLowerCase(Locale.ROOT);
        }

        /** The usual size of the added part, in a window that is so wide or, for a part above or below, so high. */
        double usualSize(double window) {
            double between = side.isVertical() ? (window - 1366) / (1920 - 1366) : (window - 768) / (1080 - 768);
            return small + (large - small) * Math.max(-1, Math.min(1.5, between));
        }
    }
}
