/** Errors and warnings about a project: where, what is wrong, and what to do about it. */
@NullMarked
package dev.deadwood.core.problem;

import org.jspecify.annotations.NullMarked;
