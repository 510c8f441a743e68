/**
 * Follows Kafka keys and change capture, so that a tombstone, a truncation or a new snapshot of a
 * table reaches the people whom it removes.
 */
package io.headcount.watch.capture;
