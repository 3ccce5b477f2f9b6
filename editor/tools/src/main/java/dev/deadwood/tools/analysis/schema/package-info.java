/** JSON Schemas, from which a text editor offers keys and values. */
@NullMarked
package dev.deadwood.tools.analysis.schema;

import org.jspecify.annotations.NullMarked;
