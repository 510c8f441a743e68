/**
 * Judges a settled row: whether it counts on a day, and which doubts about it could change the
 * answer. The job, the trial and {@code watch} all call this.
 */
package io.headcount.rules.judge;
