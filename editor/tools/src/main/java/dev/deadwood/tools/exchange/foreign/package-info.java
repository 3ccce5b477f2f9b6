/** Another tool's trees, whatever their file format, and their translation into a project's files. */
@NullMarked
package dev.deadwood.tools.exchange.foreign;

import org.jspecify.annotations.NullMarked;
