/** Collections and threads, which know nothing of trees or creatures. */
@NullMarked
package dev.deadwood.core.internal.support;

import org.jspecify.annotations.NullMarked;
