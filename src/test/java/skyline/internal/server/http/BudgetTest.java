package skyline.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jetty.io.ByteArrayEndPoint;
import org.eclipse.jetty.io.EndPoint;
import org.junit.jupiter.api.Test;

class BudgetTest {
  private final Budget budget = new Budget(10);
  private final List<EndPoint> clients =
      Stream.<EndPoint>generate(ByteArrayEndPoint::new).limit(4).toList();

  @Test
  void aSharedThingCountsOnceUntilItsLastHolderLetsGo() {
    clients.forEach(client -> budget.hold("file", 8, client));
    clients.subList(1, 4).forEach(client -> budget.release("file", client));
    assertThat(budget.held()).isEqualTo(8);
    budget.release("file", clients.get(0));
    assertThat(budget.held()).isZero();
    assertThat(clients).allMatch(EndPoint::isOpen);
  }

  @Test
  void theOldestAreClosedToMakeRoom() {
    for (int i = 0; i < 3; i++) {
      budget.hold(i, 3, clients.get(i));
    }
    budget.hold(2, 6, clients.get(2));
    assertThat(clients).map(EndPoint::isOpen).containsExactly(false, true, true, true);
    budget.hold(3, 99, clients.get(3));
    assertThat(clients).map(EndPoint::isOpen).containsExactly(false, false, false, true);
  }
}
