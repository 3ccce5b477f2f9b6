/** Attributes: numbers with a base, a range and named modifiers. */
@NullMarked
package dev.deadwood.core.attribute;

import org.jspecify.annotations.NullMarked;
