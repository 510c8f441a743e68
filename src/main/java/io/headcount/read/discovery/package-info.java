/**
 * Leads from a path to a table: it lists folders and globs, and finds each file's format, sheet and
 * header. The roster, a plan and a departments file share one finder.
 */
package io.headcount.read.discovery;
