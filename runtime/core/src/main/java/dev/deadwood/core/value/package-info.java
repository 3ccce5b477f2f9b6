/** The types that blackboards, arguments and expressions share, and their values. */
@NullMarked
package dev.deadwood.core.value;

import org.jspecify.annotations.NullMarked;
