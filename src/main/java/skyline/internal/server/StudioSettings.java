package skyline.internal.server;

import static skyline.internal.job.option.ColorOptions.THEME;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import skyline.internal.job.Job;
import skyline.internal.job.option.Group;
import skyline.internal.job.option.Option;
import skyline.internal.job.option.Options;
import skyline.internal.job.option.Type;
import skyline.internal.job.value.FileKind;
import skyline.internal.locale.Translation;
import skyline.internal.output.Formats;
import skyline.internal.scene.appearance.Backdrop;
import skyline.internal.server.access.Rules;
import skyline.internal.server.access.ServerSettings;
import skyline.internal.server.http.Exchange;
import skyline.internal.theme.Theme;
import skyline.internal.theme.Themes;

/** What the studio is told of its server, and the table of options from which it makes its form. */
final class StudioSettings {
  private StudioSettings() {}

  static String json(
      ServerSettings settings, List<String> hosts, String homeHost, Translation words)
      throws IOException {
    Job defaults = settings.defaults();
    Map<String, Object> all = new TreeMap<>();
    all.put("publicUrl", Objects.toString(settings.publicUrl(), ""));
    all.put("demoOnly", settings.isDemo());
    all.put("language", words.tag());
    all.put("languages", languages());
    all.put("words", words.under("studio."));
    all.put("hosts", hosts);
    all.put("homeHost", homeHost);
    all.put("mostBodyBytes", Exchange.MOST_BODY_BYTES);
    all.put("kinds", kinds());
    all.put("themes", Themes.NAMES.stream().map(StudioSettings::theme).toList());
    all.put("ownTheme", !Themes.isBuiltIn(defaults.get(THEME)));
    all.put(
        "groups",
        Options.GROUPS.stream()
            .filter(group -> !offered(group).isEmpty())
            .map(group -> group(group, defaults))
            .toList());
    return JSON.std.asString(all);
  }

  /** What each format holds, by its extension. */
  private static Map<String, String> kinds() {
    Map<String, String> kinds = new TreeMap<>();
    Formats.ALL.forEach(
        format -> kinds.put(format.extension(), format.kind().name().toLowerCase(Locale.ROOT)));
    return kinds;
  }

  /** Each one's own name, by its tag. */
  private static Map<String, String> languages() {
    Map<String, String> names = new LinkedHashMap<>();
    for (String tag : Translation.tags()) {
      names.put(tag, Translation.find(Locale.forLanguageTag(tag)).orElseThrow().text("language"));
    }
    return names;
  }

  private static Map<String, Object> theme(String name) {
    Theme theme = Themes.load(name);
    Backdrop backdrop = theme.appearance().backdrop();
    // From three seasons, since some themes change through the year.
    List<String> colors =
        Stream.of(100, 190, 280)
            .map(day -> theme.columns().ofLevel(4, LocalDate.ofEpochDay(day)).hex())
            .toList();
    return new TreeMap<>(
        Map.of(
            "name",
            name,
            "description",
            Themes.description(name),
            "dark",
            backdrop.isDark(),
            "page",
            backdrop.page().hex(),
            "colors",
            colors));
  }

  private static List<Option<?>> offered(Group group) {
    return group.options().stream()
        .filter(option -> option.isOfJob() && Rules.offers(option))
        .toList();
  }

  private static Map<String, Object> group(Group group, Job defaults) {
    return new TreeMap<>(
        Map.of(
            "heading",
            group.heading(),
            "options",
            offered(group).stream().map(option -> option(option, defaults)).toList()));
  }

  private static <T> Map<String, Object> option(Option<T> option, Job defaults) {
    Type<T> type = option.type();
    Map<String, Object> json = new TreeMap<>();
    json.put("name", option.name());
    json.put("help", option.help());
    json.put("label", type.label());
    json.put("choices", type.choices());
    json.put("closed", type.isClosed() || option == THEME);
    if (type.range() != null) {
      json.put("least", type.range().least());
      json.put("most", type.range().most());
    }
    json.put("repeatable", option.isRepeatable());
    json.put("reads", Options.reads(option));
    json.put(
        "value",
        defaults.all(option).stream()
            .limit(1)
            .filter(value -> !option.namesFile(value))
            .map(option::print)
            .findFirst()
            .orElse(""));
    json.put(
        "shownBy",
        Stream.of(FileKind.values())
            .filter(option.shownBy()::includes)
            .map(kind -> kind.name().toLowerCase(Locale.ROOT))
            .toList());
    return json;
  }
}
