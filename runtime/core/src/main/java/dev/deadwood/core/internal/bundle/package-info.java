/** The format of bundle.json, and its reader. docs/contributors/programs.md describes it. */
@NullMarked
package dev.deadwood.core.internal.bundle;

import org.jspecify.annotations.NullMarked;
