package skyline.internal.source.git;

import java.util.Locale;

/** An author's name and address, as written. Git compares them in any letter case. */
record Identity(String name, String email) {
  Identity {
    name = name.strip();
    email = email.strip();
  }

  Identity inLowerCase() {
    return new Identity(name.toLowerCase(Locale.ROOT), email.toLowerCase(Locale.ROOT));
  }

  /** The name, or the address of someone who gave none. */
  String shownName() {
    return name.isEmpty() ? email : name;
  }

  boolean isBot() {
    return inLowerCase().name.endsWith("[bot]");
  }

  /** By whole name, whole address or "@domain". A part would let "ann" count Joanna's commits. */
  boolean isCalled(String author) {
    String wanted = author.strip().toLowerCase(Locale.ROOT);
    Identity own = inLowerCase();
    return wanted.equals(own.name)
        || wanted.equals(own.email)
        || wanted.endsWith("<" + own.email + ">")
        || (wanted.startsWith("@") && own.email.endsWith(wanted));
  }

  boolean resembles(String author) {
    return (name + " <" + email + ">")
        .toLowerCase(Locale.ROOT)
        .contains(author.strip().toLowerCase(Locale.ROOT));
  }
}
