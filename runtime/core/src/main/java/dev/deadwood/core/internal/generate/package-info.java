/** Prints a tree's program as source. The JVM compiles it at run time, and an export writes it for Java, C# and TypeScript. */
@NullMarked
package dev.deadwood.core.internal.generate;

import org.jspecify.annotations.NullMarked;
