/** Configs as compiled data. A row's columns follow from its file's fields, and so do its place in a bundle and its classes in C# and TypeScript. */
@NullMarked
package dev.deadwood.core.internal.row;

import org.jspecify.annotations.NullMarked;
