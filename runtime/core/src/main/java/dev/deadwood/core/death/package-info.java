/** Death configs, and the state of a creature that is dying. */
@NullMarked
package dev.deadwood.core.death;

import org.jspecify.annotations.NullMarked;
