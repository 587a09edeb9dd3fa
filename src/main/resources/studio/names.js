// The server takes no URLs, so whatever is typed or pasted becomes a name here.
import { settings } from "./settings.js";
import { noticeWords } from "./words.js";
/** @import { Notice } from "./notice.js" */

/** @param {string} typed @returns {string | Notice} the name, or why it is none */
export function nameFrom(typed) {
  const text = typed.trim().replace(/^@|^https?:\/\/|[?#].*/gi, "");
  if (!text) return noticeWords("no-name");
  const [first, ...steps] = text.split("/").filter(Boolean);
  const host = steps.length ? first.toLowerCase().replace(/^www\.|:\d+$/g, "") : settings.homeHost;
  const login = (steps[0] === "users" && steps[1]) || steps[0] || first;
  if (!isPlainName(login ?? "")) return noticeWords("not-a-name");
  if (host === settings.homeHost) return login;
  if (settings.hosts.includes(host)) return `${host}/${login}`;
  if (!host.includes(".")) return noticeWords("not-a-name");
  return noticeWords("other-host", {
    name: [...new Set([settings.homeHost, ...settings.hosts])].join(", "),
  });
}

/** @param {string} name */
function isPlainName(name) {
  return /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(name);
}
