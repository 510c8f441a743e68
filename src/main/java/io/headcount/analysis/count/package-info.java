/**
 * The count of one day: as one row for each group, or as a running count with one line for each
 * employee.
 */
package io.headcount.analysis.count;
