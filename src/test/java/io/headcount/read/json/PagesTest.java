package io.headcount.read.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.cli.DryRun;
import io.headcount.testing.InFolder;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PagesTest extends InFolder {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      '@odata.nextLink': 'people?skip=1'       | 'x': 1
      '__next': 'people?skip=1'                | '__next': null
      'links': {'next': {'href': 'p2'}}        | 'links': {}
      'hasMore': true                          | 'hasMore': false
      'metadata': {'total_elements': 2}        | 'metadata': {'total_elements': 2}
      'total': 2, 'next_cursor': 'a'           | 'total': 2, 'next_cursor': 'b'
      """)
  void aResponseCountsOnlyWithAllItsPages(String first, String last) {
    Path page = page(1, first);
    assertThatThrownBy(() -> DryRun.of("--employees", page))
        .hasMessageContaining("is a page of a longer list");
    page(2, last);
    assertThat(DryRun.of("--employees", root).said()).isEqualTo("A=2");
  }

  private Path page(int id, String marks) {
    return folder.file(
        "page-" + (char) ('a' + id) + ".json",
        "{'data': [{'id': %d, 'dept': 'A', 'total': 9}], %s}"
            .formatted(id, marks)
            .replace('\'', '"'));
  }
}
