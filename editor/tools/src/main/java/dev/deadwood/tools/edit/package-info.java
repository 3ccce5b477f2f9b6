/** The designer's edits, each a function from document to document. */
@NullMarked
package dev.deadwood.tools.edit;

import org.jspecify.annotations.NullMarked;
