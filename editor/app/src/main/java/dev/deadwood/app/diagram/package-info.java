/** What a canvas shows, laid out: cards, wires and arrows. It draws nothing. */
@NullMarked
package dev.deadwood.app.diagram;

import org.jspecify.annotations.NullMarked;
