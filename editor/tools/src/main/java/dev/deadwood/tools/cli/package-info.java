/** The {@code deadwood} command. Exit status 0 is fine, 1 is problems found, 2 is a wrong call. */
@NullMarked
package dev.deadwood.tools.cli;

import org.jspecify.annotations.NullMarked;
