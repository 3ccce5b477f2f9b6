/** A project's own pictures and sounds: reading them, checking them, and what the project's files say about them. */
@NullMarked
package dev.deadwood.tools.model.asset;

import org.jspecify.annotations.NullMarked;
