/**
 * Turns a table's cells into rows of a roster or a retired list. Each row is read, or reported as
 * bad, or recognised as no row at all, such as a total.
 */
package io.headcount.read.rows;
