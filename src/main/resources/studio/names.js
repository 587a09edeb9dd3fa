// The server takes no URLs, so whatever is typed or pasted becomes a name here.
import { settings } from "./settings.js";
import { words } from "./words.js";
/** @import { Notice } from "./notice.js" */

/** @param {string} typed @returns {string | Notice} the name, or why it is none */
export function nameFrom(typed) {
  const text = typed.trim().replace(/^@|^https?:\/\/|[?#].*/gi, "");
  if (!text) return words.noName;
  const [first, ...steps] = text.split("/").filter(Boolean);
  const host = steps.length ? first.toLowerCase().replace(/^www\.|:\d+$/g, "") : settings.homeHost;
  const login = (steps[0] === "users" && steps[1]) || steps[0] || first;
  if (!isPlainName(login ?? "")) return words.notAName;
  if (host === settings.homeHost) return login;
  if (settings.hosts.includes(host)) return `${host}/${login}`;
  if (!host.includes(".")) return words.notAName;
  return words.otherHost([...new Set([settings.homeHost, ...settings.hosts])]);
}

/** @param {string} name */
function isPlainName(name) {
  return /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(name);
}
