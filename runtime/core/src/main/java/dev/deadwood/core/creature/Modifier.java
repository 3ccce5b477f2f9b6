package dev.deadwood.core.creature;

import java.util.stream.Stream;

/** A named change to one attribute. */
public record Modifier(String name, String attribute, Operation operation, double amount) {
    /** How a modifier's amount counts. {@code toString} gives the name used in files. */
    public enum Operation {
        ADD("add"),
        MULTIPLY_BASE("multiplyBase"),
        MULTIPLY_TOTAL("multiplyTotal");

        private final String key;

        Operation(String key) {
            this.key = key;
        }

        /** The operation of this name, or else add. */
        public static Operation named(String name) {
            return Stream.of(values())
                    .filter(each -> each.key.equals(name))
                    .findFirst()
                    .orElse(ADD);
        }

        @Override
        public String toString() {
            return key;
        }
    }

    /** The same modifier with another amount. */
    public Modifier withAmount(double other) {
        return new Modifier(name, attribute, operation, other);
    }
}
