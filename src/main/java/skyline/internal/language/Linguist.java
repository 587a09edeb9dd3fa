package skyline.internal.language;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import skyline.internal.resource.Resources;

/** GitHub Linguist's table, read when first asked. A dialect, such as TSX, is its language. */
public final class Linguist {
  private static final Linguist TABLE = new Linguist();

  private final Map<String, Language> byName = new HashMap<>();
  private final Map<String, Language> byAlias = new HashMap<>();
  private final Map<String, Language> byExtension = new HashMap<>();
  private final Map<String, Language> byFileName = new HashMap<>();

  /** The columns of languages.tsv. */
  private enum Field {
    NAME,
    COUNTED_AS,
    CODE,
    COLOR,
    ALIASES,
    EXTENSIONS,
    FILE_NAMES;

    @SuppressWarnings("EnumOrdinal")
    String of(String[] row) {
      return ordinal() < row.length ? row[ordinal()] : "";
    }

    List<String> allOf(String[] row) {
      return of(row).isEmpty() ? List.of() : List.of(of(row).split("\\|"));
    }
  }

  private Linguist() {
    List<String[]> rows = rows();
    for (String[] row : rows) {
      String hex = Field.COLOR.of(row);
      Integer color = hex.isEmpty() ? null : Integer.valueOf(hex, 16);
      String name = Field.NAME.of(row);
      byName.put(key(name), new Language(name, !Field.CODE.of(row).isEmpty(), color));
    }
    for (String[] row : rows) {
      Language own = requireNonNull(byName.get(key(Field.NAME.of(row))));
      Language group = byName.getOrDefault(key(Field.COUNTED_AS.of(row)), own);
      Language counted = new Language(group.name(), own.isCode(), group.color());
      byAlias.put(key(own.name()), counted);
      Field.ALIASES.allOf(row).forEach(alias -> byAlias.putIfAbsent(key(alias), counted));
      Field.EXTENSIONS.allOf(row).forEach(extension -> byExtension.put(extension, counted));
      Field.FILE_NAMES.allOf(row).forEach(name -> byFileName.putIfAbsent(name, counted));
    }
  }

  private static List<String[]> rows() {
    return Resources.text("languages.tsv")
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split("\t"))
        .toList();
  }

  /** An attribute's value can hold no space, so it has hyphens. */
  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT).replace(' ', '-');
  }

  /** By its name or an alias, in any letter case. */
  public static @Nullable Language named(String name) {
    return TABLE.byAlias.get(key(name));
  }

  /** As 0xRRGGBB. A dialect that is named outright has its own. */
  public static @Nullable Integer colorOf(String name) {
    Language language = TABLE.byName.getOrDefault(key(name), named(name));
    return language == null ? null : language.color();
  }

  /** By the whole name, or else by its longest known ending. */
  public static @Nullable Language ofFile(String name) {
    Language language = TABLE.byFileName.get(name);
    String lower = name.toLowerCase(Locale.ROOT);
    for (int dot = lower.indexOf('.'); language == null && dot >= 0; ) {
      language = TABLE.byExtension.get(lower.substring(dot));
      dot = lower.indexOf('.', dot + 1);
    }
    return language;
  }
}
