/** Finds literal text that should name something in the project, such as a tag or a cause, but names nothing. */
@NullMarked
package dev.deadwood.tools.analysis.names;

import org.jspecify.annotations.NullMarked;
