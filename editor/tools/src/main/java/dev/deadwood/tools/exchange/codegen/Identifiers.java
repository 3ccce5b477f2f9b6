package dev.deadwood.tools.exchange.codegen;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Hands out names that are legal and distinct in Java, C# and TypeScript, whatever a designer has called things. */
final class Identifiers {
    /** The keywords of the three languages, the members that every object has, and the names that the templates use. */
    private static final List<String> RESERVED = List.of("""
            abstract arguments as assert await base bool boolean break byte case catch char checked class const continue
            debugger decimal default delegate delete do double else enum eval event explicit export extends extern false final
            finally fixed float for foreach function goto if implements implicit import in instanceof int interface internal
            is let lock long namespace native new null object operator out override package params private protected public
            readonly record ref return sbyte sealed short sizeof stackalloc static strictfp string struct super switch
            synchronized this throw throws transient true try typeof uint ulong unchecked unsafe ushort using var virtual void
            volatile while with yield _ __proto__ __arglist __makeref __reftype __refvalue
            clone constructor equals finalize getClass getHashCode getType hashCode memberwiseClone notify notifyAll
            referenceEquals toString wait
            bindings call g gameNodes point status value""".split("\\s+"));

    private final Set<String> taken =
            RESERVED.stream().map(Identifiers::capital).collect(Collectors.toCollection(HashSet::new));

    /** {@code name} in camel case, with as many underscores after it as make it free. */
    String take(String name) {
        String joined = Pattern.compile("[^\\p{L}\\p{Nd}_]+|[^\\u0000-\\uffff]+")
                .splitAsStream(name)
                .map(Identifiers::capital)
                .collect(Collectors.joining());
        String free = joined.isEmpty() || Character.isDigit(joined.charAt(0))
                ? "_" + joined
                : Character.toLowerCase(joined.charAt(0)) + joined.substring(1);
        while (!taken.add(capital(free))) {
            free += "_";
        }
        return free;
    }

    static String capital(String word) {
        return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
