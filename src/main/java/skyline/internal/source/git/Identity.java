package skyline.internal.source.git;

import skyline.internal.calendar.Spellings;

/**
 * An author's name and address, as written. They are compared in any letter case and Unicode form.
 */
record Identity(String name, String email) {
  private static final String BOT = "[bot]";

  Identity {
    name = Spellings.stripped(name);
    email = email.strip();
  }

  Identity folded() {
    return new Identity(Spellings.folded(name), Spellings.folded(email));
  }

  /** The name, or the address of someone who gave none. */
  String shownName() {
    return name.isEmpty() ? email : name;
  }

  boolean isBot() {
    return folded().name.endsWith(BOT);
  }

  /** By whole name, whole address or "@domain". A part would let "ann" count Joanna's commits. */
  boolean isCalled(String author) {
    String wanted = Spellings.folded(author);
    Identity own = folded();
    return wanted.equals(own.name)
        || wanted.equals(own.email)
        || wanted.endsWith("<" + own.email + ">")
        || (wanted.startsWith("@") && own.email.endsWith(wanted));
  }

  boolean resembles(String author) {
    return Spellings.folded(name + " <" + email + ">").contains(Spellings.folded(author));
  }
}
