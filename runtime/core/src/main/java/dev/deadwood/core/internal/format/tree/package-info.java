/** The tree document: typed, read-only views over the JSON of a {@code .tree.json} file, valid or not. */
@NullMarked
package dev.deadwood.core.internal.format.tree;

import org.jspecify.annotations.NullMarked;
