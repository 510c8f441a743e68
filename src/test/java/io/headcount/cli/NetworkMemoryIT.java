package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Folder;
import io.headcount.testing.LocalRun;
import io.headcount.testing.Run;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
class NetworkMemoryIT {

  @TempDir Path root;

  /** With the buffers for sorting that a cluster takes by default. */
  private Run countWith(String memory) throws Exception {
    return Run.java(
        root,
        LocalRun.arguments(
            root,
            "count",
            "--employees",
            new Folder(root).file("e.csv", "id,dept", "1,A"),
            "--parallelism=16",
            "-Dtaskmanager.numberOfTaskSlots=2",
            "-Dtaskmanager.network.sort-shuffle.min-buffers=512",
            "-Dtaskmanager.memory.network.min=" + memory,
            "-Dtaskmanager.memory.network.max=" + memory));
  }

  @Test
  void aShortageNamesTheSettingAndAnAmountThatIsEnough() throws Exception {
    String message = countWith("16m").refusal();
    Matcher amount = Pattern.compile("taskmanager.memory.network.max to (\\d+m)").matcher(message);
    assertThat(amount.find()).as(message).isTrue();
    assertThat(message).contains("16 MiB", "parallelism of 16 on 2 slots");
    assertThat(countWith(amount.group(1)).result()).isEqualTo("EmployeeLeft(A,1)\n");
  }
}
