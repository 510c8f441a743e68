/**
 * The command line, which is one door to a run. It parses the arguments into settings, prints the
 * outcome, and puts questions to the person at a terminal. It holds no rule of counting.
 */
package io.headcount.cli;
