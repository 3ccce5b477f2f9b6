/** Lets core run on Android 8. */
@NullMarked
package dev.deadwood.core.internal.android;

import org.jspecify.annotations.NullMarked;
