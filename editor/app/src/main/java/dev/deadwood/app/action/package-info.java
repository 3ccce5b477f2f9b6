/** What the designer can ask for, from a menu, a key, the command palette or a gesture. */
@NullMarked
package dev.deadwood.app.action;

import org.jspecify.annotations.NullMarked;
