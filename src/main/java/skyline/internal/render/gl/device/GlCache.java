package skyline.internal.render.gl.device;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The objects that were used last. Those that drop out are closed. */
public final class GlCache<K, V extends GlObject> implements GlObject {
  private final int most;

  /** The least recently used comes first. */
  private final Map<K, V> kept = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);

  private final Set<K> used = new HashSet<>();

  public GlCache(int most) {
    this.most = most;
  }

  public V get(K key, Function<K, V> maker) {
    V value = kept.computeIfAbsent(key, maker);
    used.add(key);
    if (kept.size() > most) {
      drop(kept.keySet().iterator().next());
    }
    return value;
  }

  /** Closes those that nobody has asked for since the last sweep. */
  public void sweep() {
    for (K key : List.copyOf(kept.keySet())) {
      if (!used.remove(key)) {
        drop(key);
      }
    }
  }

  private void drop(K key) {
    used.remove(key);
    requireNonNull(kept.remove(key)).close();
  }

  @Override
  public void close() {
    used.clear();
    sweep();
  }
}
