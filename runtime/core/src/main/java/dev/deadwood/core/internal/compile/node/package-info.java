/** The built-in node types that need no world. Each class holds its declaration beside its code. */
@NullMarked
package dev.deadwood.core.internal.compile.node;

import org.jspecify.annotations.NullMarked;
