package skyline.internal.source.contract;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import skyline.internal.calendar.Part;
import skyline.internal.calendar.Spellings;

/**
 * Names for parts that must stay apart. Those that share a name, or are called "other", take as
 * much of their path's end as tells them apart, and failing that a number.
 */
public final class DistinctNames {
  /** Something's own name, and the path or address that it came from. */
  private record Named(String name, String path) {
    private List<String> segments() {
      return List.of(path.split("[/\\\\]+"));
    }

    /** The name itself for no segments. */
    private String nameOfLength(int segments) {
      List<String> all = segments();
      return segments == 0 || all.isEmpty()
          ? name
          : String.join("/", all.subList(all.size() - segments, all.size()));
    }
  }

  private DistinctNames() {}

  /** In the order of {@code all}. */
  public static <T> List<String> of(
      List<T> all, Function<T, String> nameOf, Function<T, String> pathOf) {
    List<Named> things =
        all.stream().map(one -> new Named(nameOf.apply(one), pathOf.apply(one))).toList();
    int[] lengths = new int[things.size()];
    boolean grew = true;
    while (grew) {
      grew = lengthenClashes(things, lengths);
    }
    Set<String> taken = new HashSet<>(Set.of(Part.OTHER));
    List<String> names = new ArrayList<>();
    for (int i = 0; i < lengths.length; i++) {
      String plain = things.get(i).nameOfLength(lengths[i]);
      String name = plain;
      for (int number = 2; !taken.add(Spellings.folded(name)); number++) {
        name = plain + " (" + number + ")";
      }
      names.add(name);
    }
    return names;
  }

  private static boolean lengthenClashes(List<Named> things, int[] lengths) {
    List<String> names = new ArrayList<>();
    Map<String, Set<String>> pathsByName = new HashMap<>();
    for (int i = 0; i < lengths.length; i++) {
      String name = Spellings.folded(things.get(i).nameOfLength(lengths[i]));
      names.add(name);
      pathsByName.computeIfAbsent(name, unused -> new HashSet<>()).add(things.get(i).path());
    }
    boolean grew = false;
    for (int i = 0; i < lengths.length; i++) {
      String name = names.get(i);
      boolean clashes =
          name.equals(Part.OTHER) || pathsByName.getOrDefault(name, Set.of()).size() > 1;
      // An end that only repeats the name would leave one of two looking like the real one.
      boolean isBare = lengths[i] > 0 && name.equals(Spellings.folded(things.get(i).name()));
      if ((clashes || isBare) && lengths[i] < things.get(i).segments().size()) {
        lengths[i]++;
        grew = true;
      }
    }
    return grew;
  }
}
