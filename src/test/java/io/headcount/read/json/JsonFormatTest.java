package io.headcount.read.json;

import static io.headcount.read.format.Tables.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.read.FileReading;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.Tables;
import io.headcount.rules.Refusal;
import io.headcount.testing.Folder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.apache.flink.util.InstantiationUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonFormatTest {

  @TempDir Path root;

  /** In the text, ' stands for a quote and ~ for a line break. */
  private List<TableFile> tables(String text) throws IOException {
    byte[] json = text.replace('\'', '"').replace('~', '\n').getBytes(StandardCharsets.UTF_8);
    return Tables.of(new JsonFormat(), new Folder(root).bytes("e.json", json));
  }

  private static String part(TableFile table) {
    return table.part().map(TableFile.Part::name).orElse(table.unit());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "~  "})
  void anArrayFollowsTheRulesOfJsonLines(String layout) throws IOException {
    List<TableFile> tables =
        tables(
            String.join(
                layout,
                "\uFEFF[",
                "{'id':12345678901234567890.0,",
                "'dept':null,'tags':[{'a':1}]},",
                "{'id':2,'id':3},7,[1],",
                "{'id':' 5 ','dept':{'name':'A'},'end':{'$date':'2020-01-31'}}",
                "]"));
    assertThat(tables).extracting(JsonFormatTest::part).containsExactly("item");
    assertThat(rows(tables.get(0)))
        .containsExactly(
            "0: id|tags|dept.name|end",
            "1: 12345678901234567890.0|[{\"a\":1}]||",
            "2: fault",
            "3: fault",
            "4: fault",
            "5: 5||A|2020-01-31");
  }

  @Test
  void eachArrayOfAWrapperIsAPart() throws Exception {
    List<TableFile> tables =
        tables("{~'fields':[{'id':'x'}],'n':[1],'d':{'results':[{'id':1},~{'id':2}]},'left':[]}");
    assertThat(tables)
        .extracting(JsonFormatTest::part)
        .containsExactly("fields", "d.results", "left");
    assertThat(tables.get(1).name()).endsWith("e.json [d.results]");
    assertThat(rows(InstantiationUtil.clone(tables.get(1))))
        .containsExactly("0: id", "1: 1", "2: 2");
    assertThat(rows(tables.get(2))).containsExactly("0: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'id':{'value':1,'label':'ID','type':'integer','universal_id':'id'}}|{id=1}",
        "{'attributes':{'id':{'label':'ID','value':1},'n':2}}|{id=1, n=2}",
        "{'id':7,'attributes':{'id':{'label':'ID','value':1}}}|{id=7, attributes.id=1}",
        "{'d':{'label':'D','value':{'type':'D','attributes':{'id':1,'name':'A'}}}}|{d.id=1, d=A}",
        "{'d':{'label':'D','value':{'name':'A'}}}|{d.name=A}",
        "{'d':{'label':'D','value':[ ]},'e':{'label':'E','value':null}}|{d=, e=}",
        "{'__metadata':{'uri':'u'},'id':1,'boss':{'__deferred':{'uri':'u'}}}|{id=1}",
        "{'nav':{'__metadata':{'type':'T'},'name':'A'}}|{nav.name=A}",
        "{'label':'x','value':1}|{label=x, value=1}",
        "{'after':{'id':1,'label':'x','value':2}}|{after.id=1, after.label=x, after.value=2}",
        "{'d':{'value':1},'attributes':{'name':'A'}}|{d.value=1, attributes.name=A}"
      })
  void onlyWhatWrapsAValueIsLeftOutOfItsName(String record, String cells) {
    assertThat(JsonRecord.parse(record.replace('\'', '"')).orElseThrow()).hasToString(cells);
  }

  @Test
  void personiosEmployeesNeedNoOptions() throws IOException {
    String person =
        """
        {'type':'Employee','attributes':{
          'id':{'label':'ID','value':%d,'type':'integer','universal_id':'id'},
          'status':{'label':'Status','value':'%s'},
          'supervisor':{'label':'Supervisor','value':
            {'type':'Employee','attributes':{'id':{'label':'ID','value':9}}}},
          'hire_date':{'label':'Hire date','value':'2020-01-06T00:00:00+01:00','type':'date'},
          'termination_date':{'label':'Termination date','value':%s,'type':'date'},
          'department':{'label':'Department','value':
            {'type':'Department','attributes':{'id':%1$d0,'name':'D%1$d'}}}}}\
        """;
    TableFile table =
        tables(
                "{'success':true,'data':[%s,%s]}"
                    .formatted(
                        person.formatted(1, "active", "null"),
                        person.formatted(2, "inactive", "'2024-03-31T00:00:00+01:00'")))
            .get(0);
    assertThat(rows(table))
        .startsWith(
            "0: type|id|status|supervisor.id|hire_date|termination_date|department.id|department");
    assertThat(FileReading.roster(root.resolve("e.json")).clean())
        .containsExactly("1 D1 2020-01-06", "2 D2 2020-01-06 2024-03-31 gone");
  }

  @Test
  void recordsThatHoldArraysAreStillJsonLines() throws IOException {
    String record = "{'id':1,'jobs':[{'id':7}]}~";
    assertThat(tables(record)).extracting(JsonFormatTest::part).containsExactly("line", "jobs");
    assertThat(rows(tables(record).get(0))).containsExactly("0: id|jobs", "1: 1|[{\"id\":7}]");
    assertThat(tables(record + record)).extracting(JsonFormatTest::part).containsExactly("line");
    assertThat(rows(tables(record + "oops").get(0))).endsWith("2: fault");
    assertThat(rows(tables("{'id':1,~{'id':2}").get(0)))
        .containsExactly("0: id", "1: fault", "2: 2");
  }

  @Test
  void aLineMayBeAnyLengthButAnItemMayNot() throws IOException {
    List<TableFile> tables = tables("{'all':[" + "{'id':1},".repeat(150_000) + "{'end':2}]}");
    assertThat(tables).extracting(JsonFormatTest::part).containsExactly("all");
    assertThat(rows(tables.get(0))).endsWith("150001: |2");
    for (String large : List.of("'" + "x".repeat(2_000_000) + "'", "[" + "1,".repeat(600_000))) {
      assertThatThrownBy(() -> tables("[~{'id':" + large))
          .hasMessageContaining("line 2: the row is past the limit");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "[{'id':1},~{'name':'Kim|line 2: the JSON is damaged",
        "[{'id':1},~{'name':'Kim'}|line 2: the JSON is damaged",
        "[~{'id':1},~{'name':Kim}]|line 3: the JSON is damaged",
        "[{'id':1}]~[{'name':'Kim'}]|line 2: the JSON is damaged",
        "{'all':[{'name':'Kim'}]|line 1: the JSON is damaged",
        "{'all':[~{'name':'Kim'}~|line 3: the JSON is damaged",
        "{~name:'Kim'}|line 2: the JSON is damaged",
        "{~'name':'Kim'}|is a JSON document with no array of objects"
      })
  void aDamagedDocumentIsRefusedWithoutItsData(String text, String message) {
    assertThatThrownBy(() -> tables(text))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("e.json " + message)
        .hasMessageNotContaining("Kim")
        .hasNoCause();
  }
}
