/** Prints a watch's counts and problems, and brings them from a cluster to an attached client. */
package io.headcount.watch.output;
