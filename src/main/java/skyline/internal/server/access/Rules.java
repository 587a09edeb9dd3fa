package skyline.internal.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static skyline.internal.job.option.ColorOptions.THEME;
import static skyline.internal.job.option.OutputOptions.COMPARE;
import static skyline.internal.job.option.OutputOptions.EACH;
import static skyline.internal.job.option.PictureOptions.CARD;
import static skyline.internal.job.option.PictureOptions.FACTS;
import static skyline.internal.job.option.PictureOptions.MARK;
import static skyline.internal.job.option.PictureOptions.SIZE;
import static skyline.internal.job.option.SourceOptions.ADD;
import static skyline.internal.job.option.SourceOptions.BY;
import static skyline.internal.job.option.SourceOptions.DEMO;
import static skyline.internal.job.option.SourceOptions.PERIOD;
import static skyline.internal.job.option.SourceOptions.SOURCE;
import static skyline.internal.job.option.SourceOptions.WHERE;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.eclipse.jetty.http.HttpStatus;
import skyline.internal.calendar.Fact;
import skyline.internal.engine.Plan;
import skyline.internal.job.Choices;
import skyline.internal.job.Job;
import skyline.internal.job.Policy;
import skyline.internal.job.option.Option;
import skyline.internal.job.option.Options;
import skyline.internal.job.value.MarkChoice;
import skyline.internal.output.Format;
import skyline.internal.output.Formats;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.Reasons;
import skyline.internal.report.Reporter;
import skyline.internal.server.access.VisitorJob.Product;
import skyline.internal.server.access.VisitorJob.Subject;
import skyline.internal.server.http.Refusal;

/** Turns an address and its query into a job, or refuses it. It reads and fetches nothing. */
public final class Rules {
  /** That of a link's preview. */
  public static final String PREVIEW_SIZE = "link";

  /** The address names the source, and a reply is one file. */
  private static final Set<Option<?>> NOT_IN_ADDRESSES = Set.of(SOURCE, DEMO, EACH);

  /** The operator cannot know a visitor's columns, or what the file counts. */
  private static final Set<Option<?>> NOT_FOR_UPLOADS = Set.of(BY, WHERE, ADD);

  private final ServerSettings settings;
  private final Policy policy;
  private final List<String> hosts;
  private final String site;
  private final Plan defaults;
  private final Map<String, Plan> published;
  private final String build;

  /** Reads the operator's files, once. Links are made from {@code site}, which ends with "/". */
  public Rules(ServerSettings settings, List<String> hosts, String site, Reporter reporter) {
    this.settings = settings;
    this.hosts = hosts;
    this.site = site;
    policy = settings.forVisitors();
    defaults = Plan.of(settings.defaults().with(DEMO, "false"), settings.forPublished(), reporter);
    published =
        settings.published() == null ? Map.of() : Published.read(settings.published(), defaults);
    defaults.job().all(ADD).forEach(this::added);
    Stream<String> files =
        Stream.concat(Stream.of(defaults), published.values().stream())
            .flatMap(plan -> plan.job().files().stream());
    build = settings.version() + files.sorted().distinct().map(Rules::digest).toList();
  }

  private static String digest(String file) {
    try {
      return DigestUtils.sha256Hex(Files.readAllBytes(Path.of(file)));
    } catch (IOException e) {
      throw new Failure("cannot read " + file + ": " + Reasons.of(e), e);
    }
  }

  /** Whether a visitor may give the option, though perhaps not every value of it. */
  public static boolean offers(Option<?> option) {
    return !NOT_IN_ADDRESSES.contains(option) && !option.type().isFile();
  }

  public VisitorJob job(Address address, String query, boolean forStudio) {
    String name = address.name().toLowerCase(Locale.ROOT);
    Subject subject = subjectOf(name);
    Plan base = published.getOrDefault(name, defaults);
    Job named = withSource(base.job(), subject, address.name());
    Map<Option<?>, List<String>> asked = options(address, query);
    Job job = named.with(asked);
    List<Account> accounts = new ArrayList<>();
    if (subject == Subject.PUBLISHED) {
      Published.requireSameReading(job, named, address.name());
    } else {
      policy.limit(Policy.Cost.SOURCES, 1L + job.all(ADD).size());
      if (subject != Subject.DEMO && job.all(MARK).stream().anyMatch(MarkChoice::isTags)) {
        throw new Misuse("`mark` tags needs a published repository; give DATE=TEXT");
      }
      job.all(ADD).forEach(typed -> accounts.add(added(typed)));
      job = job.withValues(ADD, accounts.stream().map(Account::source).toList());
    }
    if (subject == Subject.PROFILE) {
      accounts.add(0, account(address.name()));
    }
    Format format = requireNonNullElse(address.format(), Formats.of(".html"));
    if (!format.standsAlone()) {
      throw new Misuse(
          "."
              + format.extension()
              + " is not served; ask for .gif to animate, or .glb for a model");
    }
    Product product =
        forStudio ? Product.CITY : address.format() == null ? Product.PAGE : Product.FILE;
    String preview = product == Product.PAGE ? previewUrl(address, asked) : "";
    if (!asked.containsKey(THEME) && (forStudio || format.kind().showsOneTheme())) {
      job = job.with(THEME, job.get(THEME));
    }
    return new VisitorJob(
        subject,
        product,
        format,
        base.with(job, policy, warning -> {}),
        // Comparing splits by source where nothing else does, which would show a team's members.
        toRead(subject == Subject.PUBLISHED ? named : job),
        List.copyOf(accounts),
        preview,
        String.join(" ", build, product.name(), format.extension(), job.toString(), preview));
  }

  private Subject subjectOf(String name) {
    if (published.containsKey(name)) {
      return Subject.PUBLISHED;
    }
    if (name.equals(Address.DEMO_NAME) || (settings.isDemo() && name.equals("demo"))) {
      return Subject.DEMO;
    }
    return name.equals(Address.UPLOAD) ? Subject.UPLOAD : Subject.PROFILE;
  }

  private Job withSource(Job base, Subject subject, String name) {
    return switch (subject) {
      case PUBLISHED -> base;
      case DEMO -> base.with(DEMO, "true");
      case UPLOAD -> base.keeping(option -> !NOT_FOR_UPLOADS.contains(option)).with(SOURCE, "-");
      case PROFILE -> base.with(SOURCE, account(name).source());
    };
  }

  private Account account(String name) {
    Account account = Account.parse(name, hosts);
    if (account == null) {
      throw Address.unknown();
    }
    if (settings.isDemo()) {
      throw new Refusal(
          HttpStatus.NOT_FOUND_404, "this server shows only the made-up demo; ask for /demo");
    }
    return account;
  }

  /** It is not quoted, since it may be a pasted token. */
  private Account added(String typed) {
    if (Account.parse(typed, hosts) == null
        || published.containsKey(typed.toLowerCase(Locale.ROOT))) {
      throw new Misuse(
          "`add` takes only a login, or a name on a known forge as in gitlab.com/NAME");
    }
    return account(typed);
  }

  private static Map<Option<?>, List<String>> options(Address address, String query) {
    Map<Option<?>, List<String>> asked = Job.split(query);
    if (address.period() != null && asked.put(PERIOD, List.of(address.period())) != null) {
      throw new Misuse("give the period in the path or as `period`, not both");
    }
    // With no value, it undoes the operator's default.
    asked.replace(BY, List.of(""), List.of());
    asked.computeIfPresent(THEME, (option, typed) -> Choices.themesIn(typed));
    asked.forEach(
        (option, values) -> {
          if (NOT_IN_ADDRESSES.contains(option)) {
            throw new Misuse(
                "`" + option.apiName() + "` cannot be given in an address; leave it out");
          }
          if (!Job.DEFAULT.with(option, values).files().isEmpty()) {
            List<String> choices = option.type().choices();
            throw new Misuse(
                "`"
                    + option.apiName()
                    + (choices.isEmpty()
                        ? "` names a file, which only the operator can; leave it out"
                        : "` must be one of " + String.join(", ", choices)));
          }
        });
    return asked;
  }

  private static Job toRead(Job job) {
    Job read = job.keeping(option -> Options.reads(option) || (option == COMPARE && !job.has(BY)));
    return Choices.namesPeople(job) ? read.with(FACTS, Fact.Kind.PEOPLE.word()) : read;
  }

  /** A JPEG, since some chats show no picture as large as the PNG. */
  private String previewUrl(Address address, Map<Option<?>, List<String>> asked) {
    Map<Option<?>, List<String>> options = new LinkedHashMap<>(asked);
    options.put(CARD, List.of("true"));
    options.put(SIZE, List.of(PREVIEW_SIZE));
    options.computeIfPresent(THEME, (option, themes) -> themes.subList(0, 1));
    StringJoiner url = new StringJoiner("&", site + address.name() + ".jpg?", "");
    options.forEach(
        (option, values) ->
            (values.isEmpty() ? List.of("") : values)
                .forEach(value -> url.add(option.name() + "=" + URLEncoder.encode(value, UTF_8))));
    return url.toString();
  }
}
