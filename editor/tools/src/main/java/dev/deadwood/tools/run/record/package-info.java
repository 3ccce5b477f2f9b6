/** Reads the records of a running game or of a recording, and keeps them. */
@NullMarked
package dev.deadwood.tools.run.record;

import org.jspecify.annotations.NullMarked;
