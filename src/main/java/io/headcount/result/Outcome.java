package io.headcount.result;

/** What a finished job says: result rows, problems, and one summary after all else. */
public sealed interface Outcome permits ResultRow, ProblemLine, Summary {}
