package dev.deadwood.tools.exchange.btcpp;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a translated node does where the original gives SKIPPED, which we lack. It gives the result that makes its parent go on as the
 * library would. Where no result does, it also sets keys that the nodes above it test.
 *
 * @param flags the bool keys to set
 */
record Skip(boolean succeeds, List<String> flags) {
    static final Skip SUCCESS = new Skip(true, List.of());
    static final Skip FAILURE = new Skip(false, List.of());

    static Skip as(boolean succeeds) {
        return succeeds ? SUCCESS : FAILURE;
    }

    Skip inverted() {
        return new Skip(!succeeds, flags);
    }

    Skip setting(String flag) {
        return new Skip(succeeds, Stream.concat(flags.stream(), Stream.of(flag)).toList());
    }
}
