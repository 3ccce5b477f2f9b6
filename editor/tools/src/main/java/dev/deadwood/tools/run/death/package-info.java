/** What the death editor shows beside its form: a timeline, and a close-up of the death. */
@NullMarked
package dev.deadwood.tools.run.death;

import org.jspecify.annotations.NullMarked;
