/** Wires the streaming job, and records the settings that give its state a meaning. */
package io.headcount.watch.job;
