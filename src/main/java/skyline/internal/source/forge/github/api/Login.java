package skyline.internal.source.forge.github.api;

import java.util.regex.Pattern;
import skyline.internal.calendar.Period;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.UnknownName;
import skyline.internal.source.forge.site.Site;

/** What may be a GitHub login. Older and managed accounts break the sign-up form's rules. */
public final class Login {
  public static final int LONGEST = 39;

  private static final Pattern VALID = Pattern.compile("[A-Za-z0-9_-]{1," + LONGEST + "}");

  private Login() {}

  public static boolean isValid(String login) {
    return VALID.matcher(login).matches();
  }

  /** What to say of a login that the site does not know. */
  public static Failure unknown(String login, Site site) {
    String advice =
        Period.looksLikePeriod(login)
            ? "to mean the period, give it after a source"
            : "check the spelling (a hidden account has no calendar, and an organisation is org:NAME)";
    return new UnknownName(site.host() + " has no user " + Wording.quoted(login) + ": " + advice);
  }
}
