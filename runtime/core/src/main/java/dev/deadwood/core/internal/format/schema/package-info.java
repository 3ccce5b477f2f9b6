/** Declarations of fields and arguments. One declaration drives validation, key order, forms and reference docs. */
@NullMarked
package dev.deadwood.core.internal.format.schema;

import org.jspecify.annotations.NullMarked;
