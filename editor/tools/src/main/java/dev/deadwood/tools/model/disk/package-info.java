/** Writing files so that a failure never costs the old content. */
@NullMarked
package dev.deadwood.tools.model.disk;

import org.jspecify.annotations.NullMarked;
