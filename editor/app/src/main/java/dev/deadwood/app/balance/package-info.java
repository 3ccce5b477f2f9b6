/** The views of the Balance workspace. */
@NullMarked
package dev.deadwood.app.balance;

import org.jspecify.annotations.NullMarked;
