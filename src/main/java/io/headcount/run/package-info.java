/**
 * The use cases behind every door. A {@link io.headcount.run.Command} and some settings make a
 * {@link io.headcount.run.Run}, which prints nothing and returns an {@link
 * io.headcount.run.Outcome}.
 */
package io.headcount.run;
