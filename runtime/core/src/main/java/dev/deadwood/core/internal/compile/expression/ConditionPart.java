package dev.deadwood.core.internal.compile.expression;

import dev.deadwood.core.internal.program.Op;
import java.util.List;

/**
 * A part of a condition as it is written, compiled with the same random numbers as the whole.
 *
 * @param operator its outermost operator, if it has one
 */
public record ConditionPart(String text, String operator, Op op, List<ConditionPart> operands) {}
