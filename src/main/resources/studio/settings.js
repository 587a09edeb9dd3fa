// What the server says about itself, and its table of options.
import { element } from "../page/dom.js";

/** @typedef {"picture" | "animation" | "page" | "print" | "color_print" | "model" | "calendar"} FileKind */

/**
 * @typedef {object} OptionRow
 * @property {string} name
 * @property {string} help
 * @property {string} label of its value, as in "DEG"; empty for a switch
 * @property {string[]} choices
 * @property {boolean} closed whether only the choices are values
 * @property {number} [least]
 * @property {number} [most]
 * @property {boolean} repeatable
 * @property {boolean} reads whether it changes what is read, and not only the look
 * @property {string} value the default on this server, or empty
 * @property {FileKind[]} shownBy
 */

/**
 * @typedef {object} Settings
 * @property {string} publicUrl empty if the location will do
 * @property {string} language the tag of the studio's words
 * @property {Record<string, string>} languages each one's own name, by its tag
 * @property {Record<string, string>} words
 * @property {boolean} demoOnly
 * @property {string} homeHost that of the GitHub whose logins stand alone
 * @property {string[]} hosts the forges whose name goes before a login
 * @property {number} mostBodyBytes
 * @property {Record<string, FileKind>} kinds by extension
 * @property {{name: string, description: string, dark: boolean, page: string, colors: string[]}[]} themes
 * @property {boolean} ownTheme whether the default theme is none of those
 * @property {{heading: string, options: OptionRow[]}[]} groups
 */

/** @type {Settings} */
export const settings = JSON.parse(element("settings").textContent);

export const MOST_MEGABYTES = settings.mostBodyBytes / 1e6;

/** The options that only a file has, and that its questions set. */
export const FOR_TABLES = ["read-as", "date-column", "count-column", "sheet"];

/** @param {string} name */
export function optionNamed(name) {
  return settings.groups.flatMap(({ options }) => options).find((row) => row.name === name);
}

/** The studio's language, in the browser's region. @param {string} operators the server's default */
function usualLocale(operators) {
  const { language } = settings;
  const regional = [operators, ...navigator.languages].filter(
    (tag) => language !== "en" || tag === operators,
  );
  const isOwn = (/** @type {string} */ tag) => {
    const [one, other] = [tag, language].map((each) => new Intl.Locale(each).maximize());
    return one.language === other.language && one.script === other.script;
  };
  return regional.find(isOwn) ?? language;
}

/** What holds in the studio where the visitor has chosen nothing. @param {string} name */
export function usualValue(name) {
  const value = optionNamed(name)?.value ?? "";
  if (name === "card") return "true";
  if (name === "locale") return usualLocale(value);
  if (name === "size") return value || "link";
  if (name === "theme") return settings.ownTheme ? "" : value;
  return value;
}

/** The value that sets a switch so: none where that is usual. @param {string} name @param {boolean} isOn */
export function switchValue(name, isOn) {
  return isOn === (usualValue(name) === "true") ? undefined : String(isOn);
}
