/** The designer's edits, each a function from document to document. */
@NullMarked
package dev.deadwood.tools.model.edit;

import org.jspecify.annotations.NullMarked;
