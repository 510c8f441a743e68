/**
 * Reads CSV with any of the usual separators, and cuts a large file into slices that tasks read
 * side by side.
 */
package io.headcount.read.csv;
