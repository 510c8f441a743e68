/** Reads CSV with any of the usual separators, and cuts a large file into slices for tasks. */
package io.headcount.read.csv;
