/** Describes and merges changes to files, by node id and field instead of by line. */
@NullMarked
package dev.deadwood.tools.vcs;

import org.jspecify.annotations.NullMarked;
