package io.headcount.output;

import io.headcount.result.Column;
import java.io.Serializable;
import java.util.List;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a result goes, and in what form.
 *
 * @param output null for standard output
 */
public record OutputPlan(
    List<Column> columns, Format format, @Nullable Path output, @Nullable Path problems)
    implements Serializable {}
