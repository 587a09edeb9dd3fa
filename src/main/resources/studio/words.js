// Every word that the script shows. The rest are in studio.html, or come from the server.
import { optionNamed } from "./settings.js";

/** @typedef {Record<string, string | undefined>} Names */

const EMPTY_HIDES = "A single space hides it";

export const words = {
  /** @param {string} whose */
  title: (whose) => `${whose} · Skyline`,
  building: "Building the city…",
  demoOnlyField: "Only “demo” here",
  ownTheme: "Default",
  automatic: "Automatic",
  onePerLine: "One on each line",
  /** @param {string} name */
  remove: (name) => `Remove ${name}`,

  /** @type {Names} What is drawn when no period is given, by the kind of source. */
  usualPeriods: {
    profile: "Last 12 months",
    upload: "Whole file",
    published: "As published",
    demo: "Demo year",
  },
  /** @type {Names} */
  periods: {
    last: "Last 12 months",
    all: "All years",
    "this-year": "This year",
    "last-year": "Last year",
  },
  otherDates: "Other dates…",
  noVersus: "Nothing",
  noSplit: "No split",
  noKeys: "Not available",
  splitByPerson: "Person",
  /** @type {Names} */
  splits: {
    language: "Language",
    kind: "Kind of work",
    repo: "Repository",
    author: "Author",
    folder: "Folder",
  },
  strips: "Show the parts side by side",
  demoStrips: "Compare made-up people",
  /** @type {Names} */
  shapes: { link: "Wide", banner: "Banner", square: "Square", story: "Story" },

  /** @type {Names} An option that is not here goes by its own name. */
  options: {
    add: "Friend",
    back: "Text on the back",
    by: "Split by",
    caption: "Period on the base",
    card: "Headline and facts",
    color: "Column colour",
    compare: "Side by side",
    "count-column": "Column to count",
    "date-column": "Column of dates",
    fps: "Frames a second",
    gap: "Gap (mm)",
    grain: "A column is",
    mark: "Flags",
    versus: "Against",
    height: "Height (mm)",
    label: "Name on the base",
    max: "Count at full height",
    "move-light": "Move the light",
    partial: "Allow gaps",
    pitch: "Tilt (°)",
    "read-as": "Reading",
    relief: "Lettering",
    scale: "Scale of heights",
    size: "Picture size",
    stats: "Plain statistics",
    timezone: "Time zone",
    "week-start": "Week starts on",
    where: "Count only",
    width: "Length (mm)",
    yaw: "Turn (°)",
  },
  /** @type {Names} */
  choices: { auto: "Automatic", sqrt: "Square root", log: "Logarithmic", theme: "The theme's" },
  /** @type {Names} In place of help that only makes sense on a command line. */
  help: {
    back: EMPTY_HIDES,
    caption: EMPTY_HIDES,
    card: "",
    "count-column": "Its heading or number, or the word rows",
    fps: "",
    mark: "As in 2025-03-01=Launch",
    pitch: "90 looks straight down",
    stats: "In place of the headline and facts",
    where: "As in type=run",
    yaw: "0 is in front",
  },

  /** @param {string} description */
  stillAlt: (description) => `A 3D city. ${description}`,
  /** @param {string} description */
  cardAlt: (description) => `The card. ${description}`,
  /** @param {number} width @param {number} height */
  cardAbout: (width, height) => `The picture that you get: ${width} × ${height}`,

  /** @type {Names} */
  readings: {
    dmy: "Day first",
    mdy: "Month first",
    ymd: "Year first",
    "decimal-point": "The point marks decimals",
    "decimal-comma": "The comma marks decimals",
    "h:mm": "Hours and minutes",
    "m:ss": "Minutes and seconds",
    "x-yes": "It means yes",
    "x-no": "It means no",
    "date-above": "Use the date above",
    "skip-undated": "Skip such rows",
    totals: "They are totals",
    "no-totals": "They are ordinary rows",
  },
  countRows: "Count the rows",
  allSheets: "All sheets",
  /** @type {Record<string, ((name: string) => string) | undefined>} */
  answers: {
    "count-column": (name) => `Add up ${name}`,
    "date-column": (name) => `Dates from ${name}`,
    sheet: (name) => `Sheet ${name}`,
  },

  tryAgain: "Try again",
  tryDemo: "Try the demo",
  chooseFile: "Choose a file",
  withoutOptions: "Build it without the options",
  showAllYears: "Show all years",
  warned: "Worth knowing",
  noName: { title: "Whose city?", advice: "Type a login, or choose a file." },
  samePerson: { title: "That is this city already", advice: "Type someone else's login." },
  notAName: {
    title: "That is not a login",
    advice: "Type the name from the profile's address, or paste that address.",
  },
  /** @param {string[]} hosts */
  otherHost: (hosts) => ({
    title: "This server does not read that site",
    advice: `It reads profiles on ${hosts.join(", ")}. From elsewhere, export a CSV and drop it here.`,
  }),
  /** @param {string} name */
  unknown: (name) => ({
    title: `Nobody called “${name}” was found`,
    advice: "Check the spelling. A login is the last part of the profile's address.",
  }),
  demoOnly: {
    title: "This server only shows the demo",
    advice: "It looks nobody up. Try the demo, or build a city from a file of your own.",
  },
  forbidden: {
    title: "This server does not show that",
    advice: "Try something else, or ask whoever runs it.",
  },
  /** @param {number} seconds */
  busy: (seconds) => ({
    title: "The server cannot do that right now",
    advice: `Nothing is lost. Try again in ${seconds > 1 ? `${seconds} seconds` : "a moment"}.`,
  }),
  unreachable: {
    title: "The server did not answer",
    advice: "Check your connection, and try again.",
  },
  /** @param {number} bytes */
  tooLarge: (bytes) => ({
    title: "That file is too large",
    advice: `This server takes ${Number((bytes / 2 ** 20).toPrecision(2))} MB at most. Keep only the dates and amounts, and try again.`,
  }),
  /** @param {string} name */
  badFile: (name) => ({
    title: `“${name}” could not be read`,
    advice: "It should be a CSV, JSON or .xlsx file with a column of dates.",
  }),
  refused: { title: "That cannot be drawn", advice: "Change it, and try again." },
  forgottenFile: {
    title: "Choose the file again",
    advice: "The server keeps no copy of your file, so a reload or a link starts without it.",
  },
  emptyProfile: {
    title: "Nothing in this period",
    advice:
      "Try another period. Private work counts only if the profile's settings show private contributions.",
  },
  empty: { title: "Nothing in this period", advice: "Try another period." },

  /** @param {string} what */
  making: (what) => `${what}: on its way…`,
  /** @param {string} name */
  saved: (name) => `Saved ${name}`,
  cancel: "Cancel",
  copied: "Copied",
  copyByHand: "Copy this text",
  readmeAdvice:
    "Paste it into a README. It stays fresh, and changes theme to suit a dark or a light page.",
  linkAdvice: "It opens a city that anyone can turn, and shows as a card in a chat.",
  commandAdvice: "With Skyline installed, it writes this card.",
  onlyHere:
    "The address in it works only on this computer. To show others, download the picture and share that.",
  /** @param {string} whose */
  readmeAlt: (whose) => (whose ? `${whose}, as a 3D city` : "A 3D city"),
  noAddress: {
    title: "There is no link to a city from a file",
    advice:
      "The server keeps no copy of your file. Download the picture or the page, and share that.",
  },
  noCommand: {
    title: "This city has no command",
    advice: "Only this server can read its source. Copy the link instead.",
  },
};

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} name of an option */
export function optionLabel(name) {
  return words.options[name] ?? capitalised(name.replaceAll("-", " "));
}

const OPTION_IN_MESSAGE = /`([a-z-]+)`/g;

/** The names of the options that a server's message mentions. @param {string} message */
export function optionsIn(message) {
  return [...new Set([...message.matchAll(OPTION_IN_MESSAGE)].map(([, name]) => name))];
}

/** With each option by its control's label, and no advice that needs any other. @param {string} message */
export function asSentence(message) {
  const text = message
    .trim()
    .split("; ")
    .filter((clause, index) => index === 0 || optionsIn(clause).every(optionNamed))
    .join("; ")
    .replace(OPTION_IN_MESSAGE, (_, name) => `“${optionLabel(name)}”`);
  // A message may begin with a login or a file's name, whose case is not ours to change.
  const sentence = /^[a-z]+[ ,]/.test(text) ? capitalised(text) : text;
  return /[^.?!]$/.test(sentence) ? `${sentence}.` : sentence;
}
