package io.headcount.read.parquet;

import java.math.BigDecimal;
import java.util.Locale;

/**
 * Numbers as a CSV export would have them. A float too large to hold every whole number keeps its
 * exponent, by which it is known as a rounded id. NaN is pandas' missing value, and so is empty.
 */
final class NumberTexts {

  private NumberTexts() {}

  static String ofDecimal(BigDecimal value) {
    return value.stripTrailingZeros().toPlainString();
  }

  static String ofDouble(double value) {
    if (Double.isNaN(value)) {
      return "";
    }
    if (Math.abs(value) >= 0x1p53) {
      return String.format(Locale.ROOT, "%.16E", value);
    }
    return value == Math.rint(value)
        ? Long.toString((long) value)
        : ofDecimal(BigDecimal.valueOf(value));
  }

  static String ofFloat(float value) {
    if (Float.isNaN(value)) {
      return "";
    }
    return Math.abs(value) >= 0x1p24f
        ? String.format(Locale.ROOT, "%.8E", value)
        : ofDecimal(new BigDecimal(Float.toString(value)));
  }

  /** Decodes a half-precision float, the 16-bit format of IEEE 754. */
  static String ofHalf(short bits) {
    int exponent = (bits >> 10) & 0x1f;
    int fraction = bits & 0x3ff;
    float size =
        exponent == 0x1f
            ? (fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN)
            : Math.scalb((float) (exponent == 0 ? 2 * fraction : 0x400 + fraction), exponent - 25);
    float value = bits < 0 ? -size : size;
    return size >= 0x1p11f ? String.format(Locale.ROOT, "%.4E", value) : ofFloat(value);
  }
}
