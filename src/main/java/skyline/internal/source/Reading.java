package skyline.internal.source;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import skyline.internal.calendar.Wording;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.DistinctNames;

/**
 * What one source gave.
 *
 * @param origin as in {@link Input}
 */
record Reading(Activity activity, String origin) {
  private static final int LONGEST_NAME = 100;

  /** Each source under a name of its own, with an organisation's members in its place. */
  static Map<String, Activity> byName(List<Reading> readings) {
    List<Reading> each = new ArrayList<>();
    for (Reading reading : readings) {
      List<Activity> members = reading.activity.members;
      if (members == null) {
        each.add(reading);
      } else {
        members.forEach(member -> each.add(new Reading(member, "@" + member.name)));
      }
    }
    Map<String, Activity> byName = new LinkedHashMap<>();
    for (String name : DistinctNames.of(each.stream().map(Reading::named).toList())) {
      byName.put(name, each.get(byName.size()).activity);
    }
    return byName;
  }

  private DistinctNames.Named named() {
    return new DistinctNames.Named(Wording.oneLine(activity.name, LONGEST_NAME), origin);
  }
}
