package skyline.internal.source.forge.github;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;
import skyline.internal.calendar.Wording;
import skyline.internal.report.Failure;
import skyline.internal.report.Misuse;
import skyline.internal.report.UnknownName;
import skyline.internal.source.contract.Gaps;
import skyline.internal.source.forge.github.api.Login;
import skyline.internal.source.forge.github.api.Token;
import skyline.internal.source.forge.github.api.TokenRejected;
import skyline.internal.source.forge.site.Site;
import skyline.internal.source.http.Http;
import skyline.internal.source.http.Reply;
import skyline.internal.source.text.Unreadable;

/** The members of an organisation or a team, from GitHub's REST API. */
final class MemberList {
  private static final int MOST_MEMBERS = 500;
  private static final Pattern NEXT_PAGE = Pattern.compile("<([^>]*)>\\s*;\\s*rel=\"?next\\b");
  static final String MEMBERS_TOKEN = "a member's token with read:org in GH_TOKEN";

  /**
   * Who is listed.
   *
   * @param arePublicOnly whether there may be others, whom this reader cannot see
   */
  record Members(List<String> logins, boolean arePublicOnly) {}

  record ListedMember(@Nullable String login) {}

  private final String path;
  private final boolean isTeam;
  private final Site api;
  private final GitHubAccess access;
  private final Http http;

  /** The path is {@code NAME} or {@code NAME/TEAM}. */
  MemberList(String path, Site api, GitHubAccess access, Http http) {
    this.path = path;
    this.api = api;
    this.access = access;
    this.http = http;

    isTeam = path.contains("/");
    if (isTeam && access.token().isEmpty()) {
      throw new Misuse("the team " + path + " can be listed only with " + MEMBERS_TOKEN);
    }
  }

  Members fetch(Gaps gaps) {
    Members members = fetchAsWellAsPossible(gaps);
    if (members.logins().isEmpty()) {
      throw new Failure(
          members.arePublicOnly()
              ? path + " has no public members; the others need " + MEMBERS_TOKEN
              : path + " has no members");
    }
    return members;
  }

  private Members fetchAsWellAsPossible(Gaps gaps) {
    Optional<Token> token = access.token();
    if (token.isPresent()) {
      try {
        if (!isTeam && !access.showsPrivate()) {
          return new Members(logins("public_members", token), true);
        }
        List<String> logins = logins("members", token);
        // No reply says how much a token sees, even a member's. One hidden member shows that it
        // sees all.
        return new Members(logins, !isTeam && logins("public_members", token).containsAll(logins));
      } catch (TokenRejected e) {
        if (isTeam) {
          throw new Failure(e.getMessage() + " for " + path + ", which needs " + MEMBERS_TOKEN, e);
        }
        gaps.foundInToken(
            e.getMessage() + " for the members of " + path, e.remedy, "the public ones");
      } catch (Failure e) {
        throw token.get().hiddenIn(e);
      }
    }
    return new Members(logins("members", Optional.empty()), true);
  }

  private List<String> logins(String list, Optional<Token> token) {
    HttpUrl first =
        api.url(("orgs/" + path.replace("/", "/teams/") + "/" + list).split("/", -1))
            .addQueryParameter("per_page", "100")
            .build();
    Set<String> logins = new LinkedHashSet<>();
    try {
      for (HttpUrl page = first; page != null; ) {
        Reply reply = get(page, token);
        boolean isNew = logins.addAll(loginsIn(reply));
        page = nextPage(reply, first);
        if (page != null && !isNew) {
          throw new Unreadable("its pages of members lead to no end");
        }
        if (logins.size() > MOST_MEMBERS) {
          throw new Failure(
              path
                  + " is past the limit of "
                  + MOST_MEMBERS
                  + " members: give one of its teams, as org:NAME/TEAM");
        }
      }
    } catch (IOException e) {
      throw api.unreadable(e, "check that GitHub's REST API is there, or set GITHUB_API_URL");
    }
    return List.copyOf(logins);
  }

  private Reply get(HttpUrl url, Optional<Token> token) {
    Request request =
        new Request.Builder().url(url).header("Accept", "application/vnd.github+json").build();
    Reply reply = http.send(token.map(t -> t.sign(request, access.site(), http)).orElse(request));
    if (reply.status() == 401 || reply.status() == 403) {
      throw token.isPresent()
          ? new TokenRejected(access.site(), token.get())
          : new Failure("the members of " + path + " can be listed only with " + MEMBERS_TOKEN);
    }
    if (reply.status() == 404) {
      throw new UnknownName(
          access.site().host()
              + (isTeam ? " shows no team " : " has no organisation ")
              + Wording.quoted(path)
              + ": check the spelling"
              + (isTeam ? ", and use " + MEMBERS_TOKEN : " (a user is given without org:)"));
    }
    if (!reply.isSuccess()) {
      throw api.refusal(reply);
    }
    return reply;
  }

  private static List<String> loginsIn(Reply reply) throws IOException {
    List<@Nullable ListedMember> entries;
    try {
      entries = JSON.std.listOfFrom(ListedMember.class, reply.body());
    } catch (JsonProcessingException e) {
      entries = null;
    }
    if (entries == null) {
      throw new Unreadable("it is not a list of members");
    }
    List<String> logins = new ArrayList<>();
    for (ListedMember entry : entries) {
      if (entry == null || entry.login() == null || !Login.isValid(entry.login())) {
        throw new Unreadable("a member has no login");
      }
      logins.add(entry.login());
    }
    return logins;
  }

  /** Only the link's query is taken, so that the token goes to no other host. */
  private static @Nullable HttpUrl nextPage(Reply reply, HttpUrl first) throws Unreadable {
    Matcher link = NEXT_PAGE.matcher(String.join(",", reply.headers().values("Link")));
    if (!link.find()) {
      return null;
    }
    HttpUrl next = first.resolve(link.group(1));
    if (next == null) {
      throw new Unreadable("its link to the next page is broken");
    }
    return first.newBuilder().encodedQuery(next.encodedQuery()).build();
  }
}
