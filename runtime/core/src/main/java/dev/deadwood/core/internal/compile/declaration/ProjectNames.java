package dev.deadwood.core.internal.compile.declaration;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The names that a project's own files give to values.
 *
 * @param formulas the text of each
 * @param variables those of all creatures; a name has one type throughout a project
 * @param attributes those of all creatures, sorted
 */
public record ProjectNames(
        Map<String, Op> constants,
        Map<String, String> formulas,
        SortedMap<String, Type> variables,
        List<String> attributes) {
    public static final ProjectNames NONE =
            new ProjectNames(Map.of(), Map.of(), Collections.emptySortedMap(), List.of());

    /** The names that an expression can use without declaring them. */
    public Set<String> names() {
        return Stream.of(constants, formulas, variables)
                .flatMap(named -> named.keySet().stream())
                .collect(Collectors.toSet());
    }
}
