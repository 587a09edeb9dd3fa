package skyline.internal.source.forge;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceRequest;

/** A GitHub organisation or team: the sum of its members' calendars. */
final class Organisation implements Source {
  private static final int MOST_NAMED = 10;

  private final String path;
  private final MemberList list;
  private final Predicate<String> claim;
  private final GitHubAccess access;
  private final Reporter reporter;

  /** {@code claim} is false for a login that another source counts. */
  Organisation(
      String path,
      MemberList list,
      Predicate<String> claim,
      GitHubAccess access,
      Reporter reporter) {
    this.path = path;
    this.list = list;
    this.claim = claim;
    this.access = access;
    this.reporter = reporter;
  }

  @Override
  public boolean splitsBy(String key) {
    return access.splitsBy(key);
  }

  @Override
  public boolean leavesOutRepeats() {
    return true;
  }

  @Override
  public Activity read(SourceRequest request) {
    MemberList.Members listed = list.fetch();
    List<String> logins = listed.logins().stream().filter(claim).toList();
    List<Activity> members =
        new Fetcher.Parallel(reporter)
            .fetch("Fetching " + path, logins, login -> member(login, request));
    warnOfIdle(members);
    Tally counts = new Tally();
    Set<String> ways = new LinkedHashSet<>();
    String by = null;
    for (Activity member : members) {
      counts.addAll(member.counts());
      ways.add(member.via());
      by = by == null ? member.by() : by;
    }
    DateRange range = request.days().orElseGet(() -> counts.sinceFirstActiveYear(request.today()));
    String via = ways.isEmpty() ? "GitHub's list of members" : String.join(" + ", ways);
    return new Activity(path, counts, range, via, by, null)
        .withMembers(members)
        .withNotes(notesOn(listed, listed.logins().size() - logins.size()));
  }

  private Activity member(String login, SourceRequest request) {
    try {
      return new GitHubUser(() -> login, access, reporter).fetch(request, Fetcher.IN_TURN);
    } catch (Failure e) {
      throw new Failure(
          "cannot read " + login + ", a member of " + path + ": " + e.getMessage(), e);
    }
  }

  private void warnOfIdle(List<Activity> members) {
    List<String> idle =
        members.stream()
            .filter(member -> member.counts().total() == 0)
            .map(Activity::name)
            .toList();
    if (!idle.isEmpty()) {
      reporter.warn(
          String.join(", ", idle.subList(0, Math.min(idle.size(), MOST_NAMED)))
              + (idle.size() > MOST_NAMED ? " and " + (idle.size() - MOST_NAMED) + " more" : "")
              + (idle.size() == 1 ? " shows" : " show")
              + " no contributions in this period; "
              + GitHubUser.PRIVATE_HINT);
    }
  }

  private List<String> notesOn(MemberList.Members listed, int repeats) {
    List<String> notes = new ArrayList<>();
    notes.add(
        path
            + " has "
            + Wording.counted(
                listed.logins().size(), listed.arePublicOnly() ? "public member" : "member")
            + (repeats == 0 ? "." : ", " + repeats + " of them counted under another source."));
    notes.add("A member's calendar is all their work on GitHub, not only the organisation's.");
    return notes;
  }
}
