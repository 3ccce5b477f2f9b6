/** Who refers to what: the ground for find usages, rename, search and the design warnings. */
@NullMarked
package dev.deadwood.tools.model.reference;

import org.jspecify.annotations.NullMarked;
