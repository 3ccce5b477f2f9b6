/** The window: its layout, tabs and menus. */
@NullMarked
package dev.deadwood.app.shell;

import org.jspecify.annotations.NullMarked;
