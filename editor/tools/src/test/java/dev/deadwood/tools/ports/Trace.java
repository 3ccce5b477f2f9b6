package dev.deadwood.tools.ports;

import java.util.List;

/**
 * What a case gave.
 *
 * @param save the saved game that it wrote half way; empty if it wrote none
 */
record Trace(List<String> lines, String save) {}
