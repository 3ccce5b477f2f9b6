package dev.deadwood.core.problem;

import java.util.Comparator;
import java.util.Locale;

/** Something wrong in a project, with what to do about it. */
public record Problem(Severity severity, Place place, Message message, Message hint) {
    /** The order in which a reader meets them. */
    public static final Comparator<Problem> READING_ORDER = Comparator.comparing(
            Problem::place,
            Comparator.comparing(Place::file).thenComparingInt(Place::line).thenComparingInt(Place::column));

    public static Problem error(Place place, Message message, Message hint) {
        return new Problem(Severity.ERROR, place, message, hint);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** One line, in the form that compilers use and terminals link. */
    @Override
    public String toString() {
        String node = place.node() == null ? "" : "node `" + place.node() + "`: ";
        return place + ": " + severity.name().toLowerCase(Locale.ROOT) + ": " + node + message + " " + hint;
    }
}
