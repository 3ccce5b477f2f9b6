package dev.deadwood.core.internal.format.json;

import java.util.List;
import java.util.Map;

/** Where a value starts in its file, with the positions of what it holds, by key or index. */
record Position(int line, int column, Map<String, Position> inside) {
    static final Position START = new Position(1, 1, Map.of());

    /** The position at the end of {@code steps}, or of the last of them that is written. */
    Position follow(List<String> steps) {
        Position position = this;
        for (String step : steps) {
            Position next = position.inside.get(step);
            if (next == null) {
                break;
            }
            position = next;
        }
        return position;
    }
}
