/** Reads the nested trees of zhandouxiaojiji's behavior3editor, which behavior3lua and behavior3-ts run. */
@NullMarked
package dev.deadwood.tools.exchange.behavior3lua;

import org.jspecify.annotations.NullMarked;
