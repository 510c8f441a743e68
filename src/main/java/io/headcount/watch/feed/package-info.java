/**
 * What comes out of a watch's sources: each row as an entry, and its way to the person whom it is
 * about.
 */
package io.headcount.watch.feed;
