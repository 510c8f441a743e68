/**
 * Reads a file that regroups departments, which may be a tree. Its columns are found by their
 * values, so the roster and the parents may each use codes, names or ids.
 */
package io.headcount.read.departments;
