/** Items and equipment. */
@NullMarked
package dev.deadwood.core.item;

import org.jspecify.annotations.NullMarked;
