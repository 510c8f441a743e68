/**
 * Settles the rows of one person into a history, whatever their order: repeats, conflicts,
 * transfers, rehires, events, versions, concurrent jobs and snapshots.
 */
package io.headcount.rules.history;
