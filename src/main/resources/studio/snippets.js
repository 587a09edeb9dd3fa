// The texts to copy: a README's Markdown, the link and the command.
import { settings } from "./settings.js";
import { fileUrl, pageUrl } from "./urls.js";
import { word } from "./words.js";
/** @import { Shown } from "./editor.js" */

export const publicBase = new URL(settings.publicUrl || ".", location.href);

/** @param {Shown} shown */
export function linkText({ job }) {
  return publicBase.href + pageUrl(job);
}

/**
 * A clear pair of cards, since GitHub has several page colours. The chosen theme is one of the two.
 *
 * @param {Shown} shown
 */
export function readmeText(shown) {
  const { job, reply } = shown;
  const { about, scene } = reply.city;
  const clear = job.with({ background: job.value("background") || "transparent" });
  /** @param {boolean} dark */
  const cardUrl = (dark) => {
    const theme = settings.themes.find((each) => each.dark === dark)?.name;
    const suited = scene.themes[0].dark === dark ? clear : clear.with({ theme });
    return publicBase.href + fileUrl(suited, "svg");
  };
  const alt = word("readme-alt", {
    name: `${about.name} ${about.caption}`.trim() || "Skyline",
  }).replace(/["&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return [
    `<a href="${linkText(shown)}">`,
    "  <picture>",
    `    <source media="(prefers-color-scheme: dark)" srcset="${cardUrl(true)}">`,
    `    <img alt="${alt}" src="${cardUrl(false)}">`,
    "  </picture>",
    "</a>",
  ].join("\n");
}

/** @param {Shown} shown */
export function commandText({ job, reply }) {
  const command = [...reply.command];
  // A bare word would be taken for a login.
  if (job.upload) command[command.indexOf("-")] = `./${job.upload.name}`;
  const output = ["-o", `${reply.city.about.stem}.png`];
  return ["skyline", ...command, ...output].map(shellWord).join(" ");
}

/** Quotes for PowerShell on Windows, and for a POSIX shell elsewhere. @param {string} text */
function shellWord(text) {
  if (/^[\w./:=+-]+$/.test(text)) return text;
  const onWindows = navigator.userAgent.includes("Windows");
  return `'${onWindows ? text.replace(/['‘’‚‛]/g, "$&$&") : text.replaceAll("'", "'\\''")}'`;
}
