/**
 * The streaming job, which keeps counts right while rows keep coming. This package has what its
 * parts share. Savepoints name {@code Mark}, {@code Place} and {@code Stamp}, so those must not
 * move.
 */
package io.headcount.watch;
