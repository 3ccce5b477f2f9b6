/** A compiled program as plain data. It holds no code: the interpreter runs it, the printer turns it into source, and a bundle stores it. */
@NullMarked
package dev.deadwood.core.internal.program;

import org.jspecify.annotations.NullMarked;
