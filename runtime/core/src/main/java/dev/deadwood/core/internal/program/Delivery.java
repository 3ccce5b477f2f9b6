package dev.deadwood.core.internal.program;

import java.util.stream.Stream;

/** What becomes of an event that finds another of its name still waiting. {@code toString} gives the name used in files. */
public enum Delivery {
    /** It waits its turn, and each lasts for one tick. */
    ALL("all"),

    /** It takes the other's place. */
    LATEST("latest"),

    /** It waits its turn, and each arrives in every tick until the tree has read it. */
    UNTIL_READ("untilRead");

    private final String name;

    Delivery(String name) {
        this.name = name;
    }

    /** The one of this name, or else {@link #ALL}. */
    public static Delivery named(String name) {
        return Stream.of(values())
                .filter(each -> each.name.equals(name))
                .findFirst()
                .orElse(ALL);
    }

    @Override
    public String toString() {
        return name;
    }
}
