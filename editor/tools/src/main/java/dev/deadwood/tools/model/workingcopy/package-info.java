/** An open project: its history, its files on disk, and the means by which work is never lost. */
@NullMarked
package dev.deadwood.tools.model.workingcopy;

import org.jspecify.annotations.NullMarked;
