/** Draws a diagram, and turns the mouse and keyboard into edits. Only what is in view is drawn. */
@NullMarked
package dev.deadwood.app.canvas;

import org.jspecify.annotations.NullMarked;
