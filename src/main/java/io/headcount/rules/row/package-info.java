/**
 * One row of a roster or a retired list after it has been read: its id, group, days, amounts and
 * doubts.
 */
package io.headcount.rules.row;
