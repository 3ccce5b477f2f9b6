package dev.deadwood.core.internal.program;

import java.util.List;

/**
 * A function or a property whose code is not in the program.
 *
 * @param isGames whether the game declares it. If not, each engine has code for it
 */
public record Callee(String name, List<String> parameters, boolean isGames) {}
