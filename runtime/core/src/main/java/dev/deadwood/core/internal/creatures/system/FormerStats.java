package dev.deadwood.core.internal.creatures.system;

import java.util.Set;

/** What a creature had before its project was edited: the names of its variables, and the health of which it keeps its share. */
record FormerStats(Set<String> variables, double maxHealth) {
    static FormerStats of(BeingState being) {
        return new FormerStats(being.compiledCreature.variables().keySet(), being.stats.maxHealth());
    }
}
