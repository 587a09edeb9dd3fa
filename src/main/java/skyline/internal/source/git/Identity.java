package skyline.internal.source.git;

import java.util.Locale;

/** An author's name and address, in lower case because git compares them so. */
record Identity(String name, String email) {
  Identity {
    name = name.strip().toLowerCase(Locale.ROOT);
    email = email.strip().toLowerCase(Locale.ROOT);
  }

  /** By whole name, whole address or "@domain". A part would let "ann" count Joanna's commits. */
  boolean isCalled(String author) {
    String wanted = author.strip().toLowerCase(Locale.ROOT);
    return wanted.equals(name)
        || wanted.equals(email)
        || wanted.endsWith("<" + email + ">")
        || (wanted.startsWith("@") && email.endsWith(wanted));
  }

  boolean resembles(String author) {
    return (name + " <" + email + ">").contains(author.strip().toLowerCase(Locale.ROOT));
  }
}
