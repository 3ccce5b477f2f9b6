/** The debugger's views: the transport, the timeline, the live values, and why. */
@NullMarked
package dev.deadwood.app.debug;

import org.jspecify.annotations.NullMarked;
