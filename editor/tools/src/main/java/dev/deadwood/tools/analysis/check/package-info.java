/** Everything that is wrong with a project, as the editor and the command line both show it. */
@NullMarked
package dev.deadwood.tools.analysis.check;

import org.jspecify.annotations.NullMarked;
