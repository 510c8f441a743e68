/**
 * Reads Kafka topics of plain JSON or of Debezium's change records, and writes counts and problems
 * to topics.
 */
package io.headcount.watch.kafka;
