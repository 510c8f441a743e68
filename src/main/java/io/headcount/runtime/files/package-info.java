/** Paths on any file system, scratch folders, and files that only their owner can read. */
package io.headcount.runtime.files;
