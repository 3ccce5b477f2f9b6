/** What many runs of a measure come to, and how sure that is. */
@NullMarked
package dev.deadwood.tools.analysis.statistics;

import org.jspecify.annotations.NullMarked;
