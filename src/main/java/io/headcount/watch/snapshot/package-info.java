/**
 * Takes dated files as complete lists of the staff, and holds back one that seems to have stopped
 * half-way.
 */
package io.headcount.watch.snapshot;
