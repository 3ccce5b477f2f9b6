/** What trees can be made of: node types, functions, properties, enums and events, built in or a game's own. */
@NullMarked
package dev.deadwood.core.internal.compile.declaration;

import org.jspecify.annotations.NullMarked;
