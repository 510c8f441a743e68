/**
 * Small helpers for operators: their names and uids, the order that BATCH mode guarantees, and how
 * a refusal gets out of a running job.
 */
package io.headcount.runtime;
