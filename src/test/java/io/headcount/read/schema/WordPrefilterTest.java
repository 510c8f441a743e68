package io.headcount.read.schema;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.rules.Status;
import io.headcount.rules.words.Vocabulary;
import io.headcount.rules.words.WordLists;
import io.headcount.rules.words.Words;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordPrefilterTest {
  @Test
  void itStopsNoWordOfTheListsHoweverItIsWritten() {
    List<String> cells =
        Stream.concat(
                WordLists.ALL.entries().stream(), Stream.of("terminated", "voluntarily terminated"))
            .flatMap(
                word ->
                    Stream.of(
                        word,
                        word.toUpperCase(Locale.ROOT),
                        word + "s",
                        word + " 2",
                        word + ".0",
                        "T1 - " + word,
                        "Full time / " + word,
                        word + " (voluntary)",
                        " _" + word))
            .toList();

    assertThat(cells)
        .filteredOn(
            cell ->
                StatusWords.read(cell, Status.UNSTATED, Vocabulary.ALL).isOut()
                    || Words.MAYBE_GONE.lists(cell))
        .hasSizeGreaterThan(3000)
        .allMatch(WordPrefilter.OF_LEAVERS::passes);
    assertThat(cells)
        .filteredOn(
            cell ->
                !Collections.disjoint(
                    Words.of(cell.replaceFirst("\\d.*", "")),
                    Set.of(Words.VACANT, Words.VACANT_OR_NAME, Words.VACANT_OR_UNKNOWN)))
        .hasSizeGreaterThan(100)
        .allMatch(WordPrefilter.OF_VACANCIES::passes);
  }

  @Test
  void itStopsNamesNumbersAndDates() {
    assertThat(
            List.of(
                "Okafor",
                "Main Street 12",
                "52000",
                "1990-05-01",
                "E0001234",
                "김민수",
                "F",
                "j.okafor@example.org",
                "03/04/1990"))
        .noneMatch(WordPrefilter.OF_LEAVERS::passes);
  }
}
