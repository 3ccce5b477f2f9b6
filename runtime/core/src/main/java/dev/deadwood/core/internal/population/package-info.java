/** The agents of a game that has no creatures, behind the API's Population. */
@NullMarked
package dev.deadwood.core.internal.population;

import org.jspecify.annotations.NullMarked;
