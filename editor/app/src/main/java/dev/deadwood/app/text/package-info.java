/** All interface text, looked up by its English in the resource bundles. */
@NullMarked
package dev.deadwood.app.text;

import org.jspecify.annotations.NullMarked;
