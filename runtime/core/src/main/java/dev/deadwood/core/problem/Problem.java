package dev.deadwood.core.problem;

import java.util.Comparator;

/** Something wrong in a project, with what to do about it. An error stops the project from running; a warning does not. */
public record Problem(boolean isError, Place place, Message message, Message hint) {
    /** The order in which a reader meets them. */
    public static final Comparator<Problem> READING_ORDER = Comparator.comparing(
            Problem::place,
            Comparator.comparing(Place::file).thenComparingInt(Place::line).thenComparingInt(Place::column));

    public static Problem error(Place place, Message message, Message hint) {
        return new Problem(true, place, message, hint);
    }

    public static Problem warning(Place place, Message message, Message hint) {
        return new Problem(false, place, message, hint);
    }

    /** One line, in the form that compilers use and terminals link. */
    @Override
    public String toString() {
        String node = place.node() == null ? "" : "node `" + place.node() + "`: ";
        return place + ": " + (isError ? "error" : "warning") + ": " + node + message + " " + hint;
    }
}
