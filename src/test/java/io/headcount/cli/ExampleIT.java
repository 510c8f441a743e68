package io.headcount.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Run;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExampleIT {

  static final String SEVEN_LINES =
      """
      EmployeeLeft(dept1,1)
      Employee(2,dept2) is retired
      EmployeeLeft(dept3,1)
      EmployeeLeft(dept1,2)
      EmployeeLeft(dept2,1)
      Employee(6,dept3) is retired
      EmployeeLeft(dept4,1)
      """;

  @Test
  void runsWithNoArguments() {
    assertThat(Run.of()).isEqualTo(new Run(0, SEVEN_LINES, ""));
  }

  @Test
  void pointsAPersonToThePageAndTheHelp() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Cli.run(
        new Terminal(
            new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), true, true, null),
        Run.LOCAL);

    assertThat(out.toString(UTF_8)).isEqualTo(SEVEN_LINES);
    assertThat(err.toString(UTF_8)).endsWith("try headcount ui or headcount --help.\n");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void noParallelismAndNoOrderOfArrivalChangesIt(int parallelism) {
    for (int retireDelay : List.of(0, 200)) {
      assertThat(
              Run.of(
                      "example",
                      "--employee-delay",
                      0,
                      "--retire-delay",
                      retireDelay,
                      "--parallelism",
                      parallelism)
                  .result())
          .isEqualTo(SEVEN_LINES);
    }
  }
}
