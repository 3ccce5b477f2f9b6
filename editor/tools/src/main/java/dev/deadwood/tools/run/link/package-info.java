/** Listens for games that link to the editor. */
@NullMarked
package dev.deadwood.tools.run.link;

import org.jspecify.annotations.NullMarked;
