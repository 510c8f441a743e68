/** Keeps each group's count in a watch, and announces those that have changed. */
package io.headcount.watch.count;
