/** Finds and reads the files of a project, and compiles them together. */
@NullMarked
package dev.deadwood.core.internal.project;

import org.jspecify.annotations.NullMarked;
