/**
 * Gives a question its evidence. A trial counts the first rows under each choice, with the job's
 * own code and no Flink.
 */
package io.headcount.run.trial;
