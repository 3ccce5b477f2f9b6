/** Where creatures spawn. */
@NullMarked
package dev.deadwood.core.spawn;

import org.jspecify.annotations.NullMarked;
