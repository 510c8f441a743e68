package io.headcount.rules.group;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.rules.Refusal;
import io.headcount.rules.row.Groups;
import io.headcount.rules.settings.Level;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UnitTreeTest {

  private static UnitTree tree(int size, IntUnaryOperator parent) {
    List<String> names = IntStream.range(0, size).mapToObj(Integer::toString).toList();
    return new UnitTree(
        "100%.csv",
        names,
        names.stream()
            .collect(
                Collectors.toMap(
                    name -> name,
                    name -> Integer.toString(parent.applyAsInt(Integer.parseInt(name))))));
  }

  @Test
  void aChainMayHaveAMillionUnits() {
    UnitTree chain = tree(1_000_000, unit -> unit + 1);
    Map<String, String> found = chain.at(Level.of(3));
    assertThat(List.of("0", "999998", "999999", "1000000"))
        .map(found::get)
        .containsExactly("999998", "999998", "999999", "1000000");
    assertThat(chain.question().choices()).hasSize(9);
  }

  @Test
  void aCircleIsRefusedWithAFewOfItsMembersAndNoneOfTheUnitsBelow() {
    assertThatThrownBy(() -> tree(101, unit -> unit % 100 + 1))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("100%.csv", "next: \"1\", \"2\"", "\"8\" and 92 more.");
  }

  @Test
  void linksMatchAsIdsDoAndADashIsNoParent() {
    Map<String, String> parents = Map.of("1", "-", "2", "1.0", "3", "2.0");

    assertThat(new UnitTree("e.csv", List.of("1", "2", "3"), parents).at(Level.of(1)).values())
        .containsOnly("1")
        .hasSize(5);
  }

  @Test
  void aGroupThatIsItsOwnOrHasNoneMakesNoTree() {
    assertThat(UnitTree.isOne(Map.of("1", "2", "2", "2", "3", "4", "4", "", Groups.key(""), "2")))
        .isFalse();
    assertThat(UnitTree.isOne(Map.of("1", "2", "2", "3"))).isTrue();
  }
}
