package io.headcount.diagnostics;

/**
 * A status among the rows of one file of a result.
 *
 * @param file the key of a value of --split-by, or empty
 */
public record FileStatus(String file, Statuses.Value status) {}
