package dev.deadwood.tools.run.debug;

import dev.deadwood.core.value.Point;
import java.util.List;

/**
 * Where a creature was in the run that an edit replaced.
 *
 * @param at its place at the tick that is shown; nowhere if it was not there then
 * @param path its places in the seconds around that tick
 */
public record Ghost(int id, Point at, List<Point> path) {}
