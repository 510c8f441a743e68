/** The comparison of two rosters. Each is counted by itself, and the two are then joined by id. */
package io.headcount.analysis.compare;
