package io.headcount.watch.feed;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.schema.Role;
import io.headcount.watch.Entry;
import io.headcount.watch.Place;
import io.headcount.watch.Stamp;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class TransformsTest {

  @Test
  void anArrivalKeepsItsFileOrItsPlaceThroughTheSteps() throws IOException {
    Stamp stamp = new Stamp(5, "t-0", 9);
    Arrival plain = Arrival.of(Entry.deletion(Role.ROSTER, "", stamp));
    for (Arrival arrival :
        List.of(plain, plain.from(18_000, 3), plain.inRecord(0, new Place(2, 77, stamp)))) {
      assertThat(Transforms.unpack(Transforms.pack(arrival))).isEqualTo(arrival);
    }
  }
}
