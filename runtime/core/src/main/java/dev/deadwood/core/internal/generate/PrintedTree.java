package dev.deadwood.core.internal.generate;

import java.util.List;

/**
 * The source of one tree, for a language to put in a class or a function.
 *
 * @param constants declarations that take what they need from {@code link}
 * @param methods its methods and functions
 * @param nodes the flag of each node that has a method, whose name is {@code node} and the flag
 * @param tickRoot an expression that ticks the tree
 * @param inLoop statements that do the same, for a loop over agents that has {@code a}, {@code f} and {@code w}
 */
public record PrintedTree(String constants, String methods, List<Integer> nodes, String tickRoot, String inLoop) {}
