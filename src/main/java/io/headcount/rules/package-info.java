/**
 * The vocabulary that the product shares with its users: settings, statuses, periods, questions and
 * refusals. Its public types are public API. The packages below it hold the rules of counting, in
 * plain Java with no Flink.
 */
package io.headcount.rules;
