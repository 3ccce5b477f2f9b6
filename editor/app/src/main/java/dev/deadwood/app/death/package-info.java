/** The death editor's close-up and timeline. */
@NullMarked
package dev.deadwood.app.death;

import org.jspecify.annotations.NullMarked;
