/** The debugger: a world that is recorded as it runs, and can be rewound, questioned and changed. */
@NullMarked
package dev.deadwood.tools.run.debug;

import org.jspecify.annotations.NullMarked;
