/**
 * Byte buffers, a hash table and a Bloom filter that make no object for each entry. They know
 * nothing of people.
 */
package io.headcount.batch.bytes;
