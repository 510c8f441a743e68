/**
 * Gets a job's answer to its user, from a local Flink or a cluster. Nothing is shown until the
 * answer is whole, and a file is replaced whole or not at all.
 */
package io.headcount.output;
