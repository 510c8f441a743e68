package io.headcount.question;

/**
 * Those of a row's moves that are from or to another group of the result. A total counts them only
 * if they cross its border.
 *
 * @param changed a bit for each of the group's values that the move changes, the department's
 *     lowest
 */
public record Transfers(int changed, long in, long out) {}
