/** The panels around the canvas. They only bind to the view models. */
@NullMarked
package dev.deadwood.app.panel;

import org.jspecify.annotations.NullMarked;
