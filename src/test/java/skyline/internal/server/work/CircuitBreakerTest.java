package skyline.internal.server.work;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import skyline.internal.server.access.Account;

class CircuitBreakerTest {
  private static final List<Account> ANN = List.of(new Account("@ann"));

  @Test
  void aFailingForgeGetsTwoTrialsAtOnceUntilItAnswers() {
    CircuitBreaker breaker = new CircuitBreaker();
    for (int i = 0; i < 4; i++) {
      breaker.failed(new Account("@user" + i));
    }
    breaker.begin(ANN);
    breaker.begin(ANN);
    assertThatThrownBy(() -> breaker.begin(ANN)).hasMessageContaining("try again");
    breaker.begin(List.of(new Account("gitlab.com/ann")));
    breaker.end(ANN);
    breaker.begin(ANN);
    assertThatThrownBy(() -> breaker.begin(ANN)).hasMessageContaining("try again");
    breaker.answered(ANN);
    breaker.begin(ANN);
  }
}
