/**
 * Rows packed into batches of bytes, since Flink's cost is mostly per record. Here they are also
 * brought together by id, joined, settled, and looked up in the retired list.
 */
package io.headcount.batch;
