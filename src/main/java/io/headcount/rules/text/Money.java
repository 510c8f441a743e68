package io.headcount.rules.text;

import java.util.Currency;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An amount as a spreadsheet shows it, such as $1,200.50, 3.200,50 € or ($200.00).
 *
 * @param number the cell without its currency, and with a minus in front if it is negative
 * @param currency its code or its sign; empty if the cell names none
 */
public record Money(String number, String currency) {

  private static final Set<String> CODES =
      Currency.getAvailableCurrencies().stream()
          .map(Currency::getCurrencyCode)
          .collect(Collectors.toSet());
  private static final Map<String, String> CODES_OF_SIGNS =
      Map.of("$", "USD", "€", "EUR", "£", "GBP");

  /**
   * Letters that are no currency are left in the number, so that "50k" is unreadable and not 50.
   */
  private static final Pattern CURRENCY =
      Pattern.compile(
          "[A-Z]{0,2}\\p{Sc}|(?<![A-Z])(?:[A-Z]{3}|KR|FT|RP|TL|ZŁ|KČ|РУБ)(?![A-Z])\\.?|[円元원]");

  public static Money of(String cell) {
    String text = Text.trim(Text.fold(cell).replace('−', '-'));
    String currency = "";
    Matcher found = CURRENCY.matcher(text);
    if (found.find() && (!found.group().matches("[A-Z]{3}\\.?") || CODES.contains(found.group()))) {
      currency = CODES_OF_SIGNS.getOrDefault(found.group(), found.group());
      text = Text.trim(found.replaceFirst(""));
    }
    // Accountants write 0 as a dash, and put a negative amount in brackets or its minus at the end.
    String number =
        text.equals("-") && !currency.isEmpty()
            ? "0"
            : text.replaceFirst("^\\((.+)\\)$|^(.+)-$", "-$1$2");
    return new Money(number, currency);
  }

  /** Whether a column's name says in which currency it is, as "Salary (EUR)" does. */
  public static boolean namesACurrency(String name) {
    return Stream.of(name.split("[^\\p{L}\\p{Sc}]+", -1))
        .anyMatch(
            word -> word.matches(".*\\p{Sc}.*") || (CODES.contains(word) && !word.equals("ALL")));
  }
}
