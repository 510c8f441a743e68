/** Reads Parquet files as tables of text, with Parquet's own decoders and without Hadoop. */
package io.headcount.read.parquet;
