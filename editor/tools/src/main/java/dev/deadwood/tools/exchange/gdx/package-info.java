/** Reads the {@code .tree} files of gdx-ai. */
@NullMarked
package dev.deadwood.tools.exchange.gdx;

import org.jspecify.annotations.NullMarked;
