/** Links a running game to the editor, and records it to files. */
@NullMarked
package dev.deadwood.debug;

import org.jspecify.annotations.NullMarked;
