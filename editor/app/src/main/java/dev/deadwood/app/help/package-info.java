/** What the Help menu shows: the manual, the keys, the tour and the About box. */
@NullMarked
package dev.deadwood.app.help;

import org.jspecify.annotations.NullMarked;
