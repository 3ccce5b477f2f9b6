package dev.deadwood.core.internal.generate;

import java.util.List;

/**
 * The source of one tree, for a language to put in a class or a function.
 *
 * @param constants declarations that take what they need from {@code link}
 * @param methods its methods and functions
 * @param nodes the flag of each node that has a method, which is named after it, as in "node7"
 * @param inLoop statements that tick the tree, for a loop over agents that has {@code a}, {@code f} and {@code w}
 */
public record PrintedTree(String constants, String methods, List<Integer> nodes, String inLoop) {}
