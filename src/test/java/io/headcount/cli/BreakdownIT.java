package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Further columns, totals, working time, and the people behind the numbers. */
class BreakdownIT extends InFolder {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      id,dept,Site~1,A,Oslo~2,A,Oslo~3,b,OSLO~4,B,NULL~5,B,Rome | --per site --totals | dept,Site,count~A,Oslo,2~A,(all),2~B,(none),1~B,Oslo,1~B,Rome,1~B,(all),3~(all),(all),5
      id,Site~1,Oslo~2,Rome | --dept-column none --per Site --totals | dept,Site,count~(all),Oslo,1~(all),Rome,1~(all),(all),2
      id,dept,Stage~1,A,Active~2,A,Terminated | --per Stage | dept,Stage,count~A,Active,1~A,Terminated,0
      id;dept;FTE~1;A;0,335~2;A;33.5%~3;B;0.335~4;B;1.000 | --fte FTE --totals | dept,count,fte~A,2,0.67~B,2,1.34~(all),4,2.01
      id,dept,Hours~1,A,12.5~2,A,12.5~3,A,12.5~4,A,50% | --fte Hours --full-time 37.5 | dept,count,fte~A,4,1.50
      id,dept,Hours,Standard Hours~1,A,35,35~2,A,40,40~3,B,20,40 | --fte Hours --full-time 'Standard Hours' | dept,count,fte~A,2,2.00~B,1,0.50
      id,dept,Hours,Week~1,A,12.5,37.5~2,A,13,39~3,A,12,36~4,A,0.5%,40 | --fte Hours --full-time Week | dept,count,fte~A,4,1.01
      id,dept,Hours,Week,end~1,A,20,40,~2,A,20,,2020-01-31 | --fte Hours --full-time Week | dept,count,fte~A,1,0.50
      id,Action,Effective Date,dept,Hours,Week~1,Hire,2020-01-06,A,20,40~1,Pay Change,2021-01-01,,, | --fte Hours --full-time Week | dept,count,fte~A,1,0.50
      id,dept,FTE,end~1,A,1,~2,A,,2020-01-31 | --fte FTE | dept,count,fte~A,1,1.00
      id,dept,Primary Job,FTE,end~1,A,Y,0.6,~1,B,N,0.4,~1,B,N,0.4,~2,A,Y,0.5,2020-01-31~2,B,N,0.5,~3,B,N,1, | --fte FTE | dept,count,fte~A,1,0.60~B,0,0.40
      id,Action,Effective Date,dept,Site,FTE,Type~1,Hire,2020-01-06,A,Oslo,1,Staff~1,Pay Change,2021-01-01,,,,~1,Hours Change,2021-01-01,,,0.5, | --per Site --fte FTE --only Type=Staff | dept,Site,count,fte~A,Oslo,1,0.50
      id,dept,FTE~1,A,0.25 | --fte FTE --format csv --sql 'SELECT fte * 2 AS twice FROM employee_left' | twice~0.50
      id,dept,Site,FTE~1,A,Oslo,0.5 | --per Site --fte FTE --format json | [~  {"dept":"A","Site":"Oslo","count":1,"fte":0.50}~]
      id,dept,Site,FTE~1,A,Oslo,0.5 | --per Site --fte FTE --format records | EmployeeLeft(A,Oslo,1,0.50)
      """)
  void groupsAndMeasures(String roster, String options, String result) {
    assertThat(exports.count(roster, options).result()).isEqualTo(result.replace('~', '\n') + "\n");
  }

  @Test
  void workingTimeAddsUpExactlyAtAnyParallelism() {
    String rows = IntStream.range(0, 3000).mapToObj(id -> id + ",A,0.1~").collect(joining());
    assertThat(
            exports
                .count("id,dept,FTE~" + rows, "--fte FTE -p 4 -D headcount.slice-size=2kb")
                .result())
        .isEqualTo("dept,count,fte\nA,3000,300.00\n");
  }

  @Test
  void aFurtherColumnMayComeFromTheDepartmentFile() {
    Path regions = exports.file("d.csv", "dept,region~A,North");
    assertThat(
            exports
                .count(
                    "id,dept,Site~1,A,Oslo~2,B,Rome",
                    "--per region --per Site",
                    "--departments",
                    regions)
                .result())
        .isEqualTo("dept,region,Site,count\nA,North,Oslo,1\nB,(none),Rome,1\n");
  }

  @Test
  void theSummarySaysWhetherTheSecondColumnReplacedTheDepartments() {
    Path sites = exports.file("sites.csv", "dept,division,site~A,Trade,Oslo");
    Run replaced = exports.count("id,dept~1,A", "--per site", "--departments", sites);
    assertThat(replaced.result()).isEqualTo("dept,site,count\nTrade,Oslo,1\n");
    assertThat(replaced.err()).contains("for site, and counted by its second column");

    Run kept = exports.count("id,dept~1,A", "--per division", "--departments", sites);
    assertThat(kept.result()).isEqualTo("dept,division,count\nA,Trade,1\n");
    assertThat(kept.err()).contains("for division").doesNotContain("second column");
  }

  @Test
  void aFullTimeColumnMustBeThereAndAboveZero() {
    String roster = "id,dept,Hours,Week~1,A,20,~2,A,20,0~3,A,20,40";
    assertThat(exports.count(roster, "--fte Hours --full-time Week").refusal())
        .contains("\"Week\" is empty", "\"0\" in column \"Week\"", "--skip-bad-rows");
    assertThat(exports.count(roster, "--fte Hours --full-time Weak").refusal())
        .contains("--full-time: ", "\"Weak\"");
    assertThat(exports.count(roster, "--full-time Week").status()).isEqualTo(2);
  }

  @Test
  void aTrendTakesEachRowsOwnFullTime() {
    Path roster = exports.file("e.csv", "id,dept,start,Hours,Week~1,A,2020-01-01,28,35");
    String options = "--from 2025-01-01 --to 2025-01-31 --fte Hours --full-time Week";
    String trend = Run.of("trend", "--employees", roster, Exports.words(options)).result();
    assertThat(Exports.cells(trend, "closing_fte")).containsExactly("0.80");
  }

  @Test
  void badInputNamesItsCause() {
    assertThat(exports.count("id,dept,Site~1,A,Oslo", "--per Sight").refusal())
        .contains("\"Sight\"", "The columns are \"id\", \"dept\", \"Site\"");
    assertThat(exports.count("id,dept,FTE~1,A,~2,A,1", "--fte FTE").refusal())
        .contains("line 2", "\"FTE\" is empty", "--skip-bad-rows");
    assertThat(exports.count("id,dept,Hours~1,A,20~2,A,40~3,A,40", "--fte Hours").refusal())
        .contains("1. --full-time 40")
        .endsWith("--full-time <VALUE>\n");
    assertThat(exports.count("id,dept", "--per dept").status()).isEqualTo(2);
  }

  @Test
  void bandsThatMakeTooManyRowsAreRefused() {
    String edges = IntStream.rangeClosed(1, 100).mapToObj(String::valueOf).collect(joining(","));
    String bands =
        Stream.of("P", "Q", "R").map(name -> "--per " + name + ":" + edges).collect(joining(" "));

    assertThat(exports.count("id,dept,P,Q,R~1,A,5,6,7", bands).refusal())
        .contains("limit of 1,000,000 rows");
  }

  @Test
  void aColumnWithAValueForEverybodyIsRefusedBeforeTheJob() {
    Path roster =
        exports.file(
            "e.csv",
            "id,dept,start,Desk~"
                + IntStream.range(0, 2000)
                    .mapToObj(id -> id + ",A,2020-01-01,d" + id + "~")
                    .collect(joining()));
    assertThat(
            Run.of(
                    "trend",
                    "--employees",
                    roster,
                    "--per",
                    "Desk",
                    "--from",
                    "1930-01-01",
                    "--to",
                    "2024-12-31",
                    "--explain")
                .refusal())
        .contains("limit of 1,000,000 rows", "--per");
  }

  @Test
  void aWorkbookHasNumbersUnderAFrozenHeaderWithAFilter() throws IOException {
    Path book = exports.folder().path("r.xlsx");
    Run.of(
            "trend",
            "--employees",
            exports.file(
                "e.csv", "id,dept,start,end,FTE~1,A,2020-01-01,,0.5~2,A,2020-01-01,2024-03-31,1"),
            "--fte",
            "FTE",
            "--from",
            "2024-01-01",
            "--to",
            "2024-12-31",
            "--by",
            "year",
            "--output",
            book)
        .result();
    try (ReadableWorkbook read = new ReadableWorkbook(book.toFile());
        ZipFile zip = new ZipFile(book.toFile())) {
      assertThat(read.getFirstSheet().read().get(1).stream().skip(7).limit(5).map(Object::toString))
          .containsExactly(
              "[NUMBER \"1\"]",
              "[NUMBER \"0.6667\"]",
              "[NUMBER \"1\"]",
              "[NUMBER \"0.8571\"]",
              "[NUMBER \"0.50\"]");
      assertThat(
              new String(
                  zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml")).readAllBytes(),
                  UTF_8))
          .contains("<tablePart ", "state=\"frozen\"");
    }
  }

  @Test
  void thePeopleAddUpToTheCount() throws IOException {
    Path people = exports.folder().path("p.csv");
    Run run =
        exports.count(
            "id,Name,dept,start,FTE,Primary Job,Pay~007,=Kim,SALES,2020-01-01,1,Y,9~8,Lee,Legal,2020-01-01,1,Y,9~8,Lee,Sales,2022-01-01,0.5,Y,9~8,Lee,Legal,2022-01-01,0.25,N,9~9,Bo,Sales,2190-01-01,1,Y,9~10,Ana,Sales,2020-01-01,1,Y,9",
            "--fte FTE --people-column name -p 3",
            "--retired",
            exports.file("r.txt", "10"),
            "--people",
            people);
    assertThat(run.result()).isEqualTo("dept,count,fte\nLegal,0,0.25\nSales,2,1.50\n");
    assertThat(Files.readString(people).replace(exports.folder().root() + "/", ""))
        .isEqualTo(
            """
        id,dept,state,file,line,fte,Name
        007,Sales,counted,e.csv,2,1,'=Kim
        8,Sales,counted,e.csv,4,0.5,Lee
        8,Legal,second job,e.csv,5,0.25,Lee
        9,Sales,not started,e.csv,6,0,Bo
        10,Sales,left,e.csv,7,0,Ana
        """);
    assertThat(run.err()).doesNotContain("Kim");
  }

  @Test
  void aRefusedRunWritesNoPeopleAndAWorkbookKeepsIdsAsText() throws IOException {
    Path people = exports.folder().path("p.xlsx");
    exports.count("id,dept~1,A~1,B", "", "--people", people).refusal();
    assertThat(people).doesNotExist();
    exports.count("id,dept~007,A", "", "--people", people).result();
    try (ReadableWorkbook read = new ReadableWorkbook(people.toFile())) {
      assertThat(read.getFirstSheet().read().get(1).getCell(0)).hasToString("[STRING \"007\"]");
    }
  }

  @Test
  void aGroupThatIsCalledAllIsNotTakenForATotal() {
    assertThat(exports.count("id,dept~1,(all)~2,A", "--totals").refusal())
        .contains("(all)", "--totals");
  }
}
