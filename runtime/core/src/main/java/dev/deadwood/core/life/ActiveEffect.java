package dev.deadwood.core.life;

/**
 * A status effect on a creature. Times are microseconds.
 *
 * @param effect the name of its file
 * @param until when it ends; {@link Long#MAX_VALUE} if only removing it does
 * @param next when its next interval ends
 * @param source the id of whoever applied it last, or {@link dev.deadwood.core.value.Entity#NONE_ID}
 */
public record ActiveEffect(String effect, int stacks, long until, long next, long source) {}
