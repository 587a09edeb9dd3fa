package skyline.internal.source.forge;

import java.util.regex.Pattern;

/** What may be a GitHub login. Older and managed accounts break the sign-up form's rules. */
public final class Login {
  private static final Pattern VALID = Pattern.compile("[A-Za-z0-9_-]{1,39}");

  private Login() {}

  public static boolean isValid(String login) {
    return VALID.matcher(login).matches();
  }
}
