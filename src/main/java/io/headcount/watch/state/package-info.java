/**
 * What a watch's stored state has in common: its format versions, the settings saved with it, and a
 * guard for the heap.
 */
package io.headcount.watch.state;
