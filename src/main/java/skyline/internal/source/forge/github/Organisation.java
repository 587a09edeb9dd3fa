package skyline.internal.source.forge.github;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import skyline.internal.calendar.Tally;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Reporter;
import skyline.internal.source.contract.Activity;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.contract.Source;
import skyline.internal.source.contract.SourceKeys;
import skyline.internal.source.contract.SourceRequest;
import skyline.internal.source.forge.github.api.Fetcher;
import skyline.internal.source.forge.github.api.GraphQlClient;
import skyline.internal.source.forge.github.api.Points;

/** A GitHub organisation or team: the sum of its members' calendars. */
final class Organisation implements Source {
  private static final int MOST_NAMED = 10;
  private static final int SAMPLE = 12;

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
  public Activity read(SourceRequest request) {
    MemberList.Members listed = list.fetch(request.gaps());
    List<String> logins = listed.logins().stream().filter(claim).toList();
    List<Activity> members = members(logins, request);
    if (members.isEmpty() && !logins.isEmpty()) {
      throw new Failure("no member of " + path + " can be read; try again later");
    }
    if (request.filter().keys().isEmpty()) {
      warnOfIdle(members);
    }

    String via = members.stream().map(Activity::via).distinct().collect(joining(" + "));
    Activity all =
        new Activity(new Tally(), via.isEmpty() ? "GitHub's list of members" : via)
            .ofMembers(members)
            .with(
                new Activity.Owner(path, path, listed.arePublicOnly() ? "public members" : "", ""))
            .with(
                SourceKeys.ofSum(
                    members, request.filter().keys().stream().filter(this::splitsBy).toList()))
            .noting(notesOn(listed, listed.logins().size() - logins.size()));
    Tally counts = all.counts();
    counts.over(request.days().orElseGet(() -> counts.sinceFirstActiveYear(request.today())));
    return all;
  }

  /** A few are read first, whose cost shows whether the token can afford the rest. */
  private List<Activity> members(List<String> logins, SourceRequest request) {
    int sample = Math.min(SAMPLE, logins.size());
    Points budget = access.api().map(GraphQlClient::budget).orElseGet(Points::new);
    int before = budget.spent();
    List<Activity> members = new ArrayList<>(fetch(logins, 0, sample, request));
    long needed = (long) (budget.spent() - before) * (logins.size() - sample) / SAMPLE;
    if (needed > budget.left()) {
      throw new Failure(
          "the %s members of %s need about %s more points of GitHub's hourly budget"
                  .formatted(logins.size(), path, needed)
              + ", and the token has "
              + budget.left()
              + ": give one of its teams or a shorter period, leave out `by`, or use a personal token");
    }
    members.addAll(fetch(logins, sample, logins.size(), request));
    return members;
  }

  private List<Activity> fetch(List<String> logins, int from, int to, SourceRequest request) {
    return new Fetcher.Parallel(reporter, from, logins.size())
            .fetch("Fetching " + path, logins.subList(from, to), login -> member(login, request))
            .stream()
            .flatMap(Optional::stream)
            .toList();
  }

  private Optional<Activity> member(String login, SourceRequest request) {
    try {
      Activity own = new GitHubUser(() -> login, access, reporter).fetch(request, Fetcher.IN_TURN);
      return Optional.of(own.from("@" + own.name()));
    } catch (Gaps.Refusal e) {
      throw e;
    } catch (Failure e) {
      String gap = "cannot read " + login + ", a member of " + path + " (" + e.getMessage() + ")";
      request.gaps().found(gap, "try again", "the other members");
      return Optional.empty();
    }
  }

  private void warnOfIdle(List<Activity> members) {
    List<String> idle =
        members.stream()
            .filter(member -> member.counts().total().isZero())
            .map(Activity::name)
            .toList();
    if (!idle.isEmpty()) {
      reporter.warn(
          Wording.first(idle, MOST_NAMED)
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
    if (listed.arePublicOnly()) {
      notes.add("Any others can be seen only with " + MemberList.MEMBERS_TOKEN + ".");
    }
    notes.add("A member's calendar is all their work on GitHub, not only the organisation's.");
    return notes;
  }
}
