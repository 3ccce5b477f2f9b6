/** Shows a project's own pictures: a creature's portrait, and a map that is being imported. */
@NullMarked
package dev.deadwood.app.art;

import org.jspecify.annotations.NullMarked;
