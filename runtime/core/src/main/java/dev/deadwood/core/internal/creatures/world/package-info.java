/** What the world verbs see of a game, whether its trees run in a Population or in a Life. */
@NullMarked
package dev.deadwood.core.internal.creatures.world;

import org.jspecify.annotations.NullMarked;
