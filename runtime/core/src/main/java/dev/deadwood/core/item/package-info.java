/** Items, and the equipment that creatures make of them. */
@NullMarked
package dev.deadwood.core.item;

import org.jspecify.annotations.NullMarked;
