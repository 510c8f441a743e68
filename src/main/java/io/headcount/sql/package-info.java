/** Flink SQL: declared tables as inputs, and a query or an INSERT over a result. */
package io.headcount.sql;
