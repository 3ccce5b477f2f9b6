/** The live top-down world. */
@NullMarked
package dev.deadwood.app.preview;

import org.jspecify.annotations.NullMarked;
