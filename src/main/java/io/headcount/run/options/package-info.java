/**
 * Checks and interprets the settings that do not say how to read: where the results go, how Flink
 * runs, and which roster of a comparison an option is for.
 */
package io.headcount.run.options;
