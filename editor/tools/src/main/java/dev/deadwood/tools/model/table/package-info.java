/** The tables of creatures and of items, and their CSV. */
@NullMarked
package dev.deadwood.tools.model.table;

import org.jspecify.annotations.NullMarked;
