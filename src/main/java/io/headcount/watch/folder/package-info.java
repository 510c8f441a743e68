/** Watches a folder, and reads each file that is new or has changed. */
package io.headcount.watch.folder;
