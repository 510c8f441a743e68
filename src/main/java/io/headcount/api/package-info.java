/**
 * The library's entry point, {@link io.headcount.api.Headcount}, which adds a count to a user's own
 * Flink job. It is public API.
 */
package io.headcount.api;
