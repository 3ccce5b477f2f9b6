/** Turns running agents into records, and carries out the editor's commands. docs/contributors/records.md has the format. Not a public API. */
@NullMarked
package dev.deadwood.debug.internal;

import org.jspecify.annotations.NullMarked;
