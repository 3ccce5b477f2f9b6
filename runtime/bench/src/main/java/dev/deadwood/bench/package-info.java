/** One monster behaviour on Deadwood and on its peers, measured by JMH. */
@NullMarked
package dev.deadwood.bench;

import org.jspecify.annotations.NullMarked;
