package skyline.internal.server.http;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jetty.io.EndPoint;

/**
 * Bounds what connections hold, such as replies that they are slow to read. Past the bound, those
 * that have held longest are closed, so that slow clients cannot shut others out.
 */
public final class Budget {
  private final long most;
  private final Map<Object, Holding> holdings = new LinkedHashMap<>();
  private long held;

  private static final class Holding {
    final Set<EndPoint> holders = new HashSet<>();
    long weight;
  }

  public Budget(long most) {
    this.most = most;
  }

  /** A thing counts once, at its latest weight, however many hold it. */
  public void hold(Object thing, long weight, EndPoint holder) {
    List<EndPoint> dropped = new ArrayList<>();
    synchronized (this) {
      Holding holding = holdings.computeIfAbsent(thing, first -> new Holding());
      holding.holders.add(holder);
      held += weight - holding.weight;
      holding.weight = weight;
      for (Iterator<Holding> all = holdings.values().iterator();
          held > most && holdings.size() > 1;
          all.remove()) {
        Holding oldest = all.next();
        held -= oldest.weight;
        dropped.addAll(oldest.holders);
      }
    }
    dropped.forEach(EndPoint::close);
  }

  public synchronized void release(Object thing, EndPoint holder) {
    Holding holding = holdings.get(thing);
    if (holding != null && holding.holders.remove(holder) && holding.holders.isEmpty()) {
      held -= holding.weight;
      holdings.remove(thing);
    }
  }

  public synchronized long held() {
    return held;
  }
}
