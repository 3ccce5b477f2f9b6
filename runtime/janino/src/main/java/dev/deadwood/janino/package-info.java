/** Compiles Java source at run time, for core. It is not for games to call. */
@NullMarked
package dev.deadwood.janino;

import org.jspecify.annotations.NullMarked;
