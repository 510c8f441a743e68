/**
 * Hires, moves, leavers and turnover by period, all added up in the one pass over the employees. A
 * report's count of one day uses the same sums for the months before it.
 */
package io.headcount.analysis.trend;
