/**
 * Keeps all that is known of each id in keyed state, judges the person, and sends the changes to
 * the counts.
 */
package io.headcount.watch.person;
