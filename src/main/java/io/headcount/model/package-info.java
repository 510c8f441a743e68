/**
 * The records that go into and come out of the library, each with its Flink type. All of them are
 * public API.
 */
package io.headcount.model;
