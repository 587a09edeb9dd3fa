package skyline.internal.job;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import skyline.internal.calendar.DateRange;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;

/**
 * Decides what a job may touch and how much it may cost. It is asked before a file is opened, a
 * host is reached, a program is run or a drawing starts.
 */
public final class Policy {
  /** What a job may need, beyond a public calendar on a known forge. */
  public enum Permission {
    FILES("a file or a folder", "give a login and a built-in theme"),
    INPUT("standard input", "give a login"),
    OTHER_HOSTS("a host that is not a known forge", "give a login, or a profile on a public forge"),
    TOKENS("a token", "give a login"),
    /** Without it, a token only tells the parts of what the forge shows anyone. */
    PRIVATE_DATA("the token's owner", "give a login"),
    ORGANISATIONS("an organisation", "give its members' logins"),
    REPOSITORIES("a remote repository", "give a login"),
    PROGRAMS("a video", "ask for a GIF");

    private final String what;
    private final String instead;

    Permission(String what, String instead) {
      this.what = what;
      this.instead = instead;
    }
  }

  /** What a job's work grows with. */
  public enum Cost {
    SOURCES("sources", "`add` fewer"),
    THEMES("themes", "give `theme` fewer"),
    MARKS("marks", "give `mark` fewer"),
    YEARS("years", "give a shorter period"),
    PIXELS("pixels in a picture", "give a smaller `size`"),
    ANIMATED_PIXELS("pixels in all its frames", "give a smaller `size` or fewer `frames`"),
    BLOCKS("columns and stacked parts", "give a shorter period, or leave out `compare` or `by`"),
    UNPACKED_BYTES("bytes of unpacked workbook", "save the sheet as CSV"),
    PARTS("parts for `each`", "split `by` something else, or over a shorter period");

    private final String what;
    private final String instead;

    Cost(String what, String instead) {
      this.what = what;
      this.instead = instead;
    }
  }

  /** A job past one of these is not wrong in itself. */
  private static final Set<Cost> TOLD_BY_THE_DATA =
      Set.of(Cost.BLOCKS, Cost.UNPACKED_BYTES, Cost.PARTS);

  private final Map<String, String> environment;
  private final Set<Permission> permissions;
  private final Map<Cost, Long> limits;

  private Policy(
      Map<String, String> environment, Set<Permission> permissions, Map<Cost, Long> limits) {
    Map<String, String> visible = new HashMap<>(environment);
    if (!permissions.contains(Permission.TOKENS)) {
      visible.keySet().removeIf(name -> name.endsWith("_TOKEN"));
    }
    this.environment = Map.copyOf(visible);
    this.permissions = permissions;
    this.limits = limits;
  }

  /** For the user's own jobs, which may do all that the user may. */
  public static Policy trusting(Map<String, String> environment, Permission... withheld) {
    Set<Permission> permissions = EnumSet.allOf(Permission.class);
    permissions.removeAll(Set.of(withheld));
    return new Policy(environment, permissions, Map.of(Cost.PARTS, 500L));
  }

  /**
   * For strangers' jobs. The limits let through a 4K or A4 still, and a banner of the usual frames.
   */
  public static Policy restricted(Map<String, String> environment, Permission... granted) {
    return new Policy(
        environment,
        Set.of(granted),
        Map.of(
            Cost.SOURCES,
            8L,
            Cost.THEMES,
            8L,
            Cost.MARKS,
            50L,
            Cost.YEARS,
            25L,
            Cost.PIXELS,
            2480L * 3508,
            Cost.ANIMATED_PIXELS,
            100_000_000L,
            Cost.BLOCKS,
            40_000L,
            Cost.UNPACKED_BYTES,
            40_000_000L,
            Cost.PARTS,
            8L));
  }

  /** The variables that a job sees: hosts, proxies, PATH and, only if it may use them, tokens. */
  public Map<String, String> environment() {
    return environment;
  }

  /** The user's folder, as git and a shell take it. */
  public String home() {
    return environment.getOrDefault(
        "HOME", environment.getOrDefault("USERPROFILE", System.getProperty("user.home")));
  }

  public boolean allows(Permission needed) {
    return permissions.contains(needed);
  }

  /** The refusal is the same whether or not the thing exists. */
  public void require(Permission needed) {
    if (!allows(needed)) {
      throw new Misuse(needed.what + " is not allowed here; " + needed.instead);
    }
  }

  public boolean limits(Cost cost) {
    return limits.containsKey(cost);
  }

  public void limit(Cost cost, long amount) {
    long most = limits.getOrDefault(cost, Long.MAX_VALUE);
    if (amount > most) {
      String message =
          ("the job has " + Wording.number(amount) + " " + cost.what)
              + (", and the limit is " + Wording.number(most) + "; " + cost.instead);
      throw TOLD_BY_THE_DATA.contains(cost) ? new Failure(message) : new Misuse(message);
    }
  }

  /** Counts each calendar year that the days touch, since each is a fetch and a strip. */
  public void limit(DateRange days) {
    limit(Cost.YEARS, days.last().getYear() - days.first().getYear() + 1L);
  }
}
