/**
 * The word lists by which column names and statuses are recognised, in every language and HR system
 * that is known.
 */
package io.headcount.rules.words;
