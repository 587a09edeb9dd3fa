package skyline.internal.source.forge.site;

import java.util.List;
import skyline.internal.source.contract.Source;

/** A kind of code host. To add one, implement this and list it in {@link Forges}. */
public interface Forge {
  /** What comes before a self-hosted one's address, as in {@code gitlab+https://HOST/NAME}. */
  String prefix();

  /** The public hosts that run it, whose addresses need no prefix. */
  List<String> hosts();

  Source user(Site site, String name);
}
