/**
 * The Flink that jobs run on: a cluster, or a local one that listens on no port and is kept from
 * one job to the next.
 */
package io.headcount.runtime.engine;
