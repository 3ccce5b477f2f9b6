/** The verbs, properties and functions that need creatures but no space. */
@NullMarked
package dev.deadwood.core.verb;

import org.jspecify.annotations.NullMarked;
