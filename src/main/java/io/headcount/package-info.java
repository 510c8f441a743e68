/**
 * The Flink pattern. {@link io.headcount.HeadcountJob} wires the count, and its one function holds
 * the retire ids in broadcast state and a counter for each department. Start reading here.
 */
package io.headcount;
