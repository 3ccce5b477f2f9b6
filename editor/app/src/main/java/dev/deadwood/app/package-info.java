/** The entry point of {@code deadwood.jar}. */
@NullMarked
package dev.deadwood.app;

import org.jspecify.annotations.NullMarked;
