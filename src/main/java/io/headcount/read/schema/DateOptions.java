package io.headcount.read.schema;

import io.headcount.rules.DateOrder;
import java.io.Serializable;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about dates.
 *
 * @param noDate more values that stand for no date
 * @param zone in which a time that names its own zone is a day; null for the day as written
 * @param today anchors two-digit years
 */
public record DateOptions(
    @Nullable DateOrder order, List<String> noDate, @Nullable ZoneId zone, LocalDate today)
    implements Serializable {}
