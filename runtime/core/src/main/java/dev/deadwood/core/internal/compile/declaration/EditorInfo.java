package dev.deadwood.core.internal.compile.declaration;

import dev.deadwood.core.problem.Message;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link NodeType} that only the editor and its checks read. None of it changes what a node does.
 *
 * @param icon the name of a Material Design icon, such as {@code timer-sand}; null for the icon of its kind
 * @param alsoFoundAs what designers search for, if its name does not say it
 * @param roles by argument
 * @param namesUsed for each argument that must name something that exists, what it names
 * @param namesIntroduced for each argument whose text becomes a name that others can use, what it names
 */
public record EditorInfo(
        @Nullable String icon,
        @Nullable Message alsoFoundAs,
        Outcomes.Rule outcomes,
        Set<NodeTrait> traits,
        Map<String, ArgumentRole> roles,
        Map<String, NameKind> namesUsed,
        Map<String, NameKind> namesIntroduced) {
    public EditorInfo {
        traits = Set.copyOf(traits);
        roles = Map.copyOf(roles);
        namesUsed = Map.copyOf(namesUsed);
        namesIntroduced = Map.copyOf(namesIntroduced);
    }
}
