/** Reads and writes the XML of BehaviorTree.CPP and Groot2. */
@NullMarked
package dev.deadwood.tools.exchange.btcpp;

import org.jspecify.annotations.NullMarked;
