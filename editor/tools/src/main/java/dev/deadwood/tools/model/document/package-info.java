/** Ways to point at the parts of a document, for tools that show and change them. */
@NullMarked
package dev.deadwood.tools.model.document;

import org.jspecify.annotations.NullMarked;
