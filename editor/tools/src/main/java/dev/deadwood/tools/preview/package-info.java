/** Keeps a world running on the project as it is edited. */
@NullMarked
package dev.deadwood.tools.preview;

import org.jspecify.annotations.NullMarked;
