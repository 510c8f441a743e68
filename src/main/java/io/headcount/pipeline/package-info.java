/** Assembles the one batch job that the example, the command line and the library all run. */
package io.headcount.pipeline;
