package io.headcount.result;

/**
 * A share of the summary. It travels as data and not as a metric, so a restart cannot skew it.
 *
 * @param figures by {@link Figure}
 * @param problems by {@link ProblemKind}
 */
public record Tally(long[] figures, long[] problems) implements Finding {}
