/**
 * What a watch's stored state has in common: its format versions, and the settings saved with it.
 */
package io.headcount.watch.state;
