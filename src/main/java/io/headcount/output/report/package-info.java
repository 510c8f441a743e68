/**
 * The HTML report. It holds the sums of every group and period, so that the page's scripts can work
 * out the figures for whatever its reader chooses.
 */
package io.headcount.output.report;
