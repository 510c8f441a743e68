/**
 * Prepares a run's roster, its retired list and its joined tables, for the job and the trial alike.
 */
package io.headcount.run.input;
