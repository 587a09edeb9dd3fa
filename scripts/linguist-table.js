// Writes the table of languages from GitHub Linguist's data:
//   npm install --no-save linguist-languages@9.5.0 && node scripts/linguist-table.js
import { writeFileSync } from "node:fs";

/**
 * @typedef {object} Language
 * @property {string} name
 * @property {string} type
 * @property {string} [group] the language that it is counted as
 * @property {string} [color]
 * @property {string[]} [aliases]
 * @property {string[]} [extensions] the usual one first
 * @property {string[]} [filenames]
 */

const PACKAGE = "linguist-languages";

/** Linguist reads a file to settle a shared extension. Here the first of these takes it. */
const PREFERRED =
  `Markdown, Text, Rust, TypeScript, PHP, C#, C, Objective-C, Objective-C++, C++, YAML,
  JSON, SQL, R, Perl, Elixir, OCaml, F#, Scala, GDScript, Solidity, GLSL, HLSL, Fortran, D, Lex, Yacc,
  Verilog, Scheme, Common Lisp, ActionScript, Odin, Nushell, Typst, ReScript, Starlark, Go Template,
  FreeMarker, BitBake, QMake, Puppet, RPM Spec, Java Properties, INI, AsciiDoc, TeX, VBA, Smalltalk,
  Linker Script, pkg-config, Mojo, CUE, jq, Pkl, TypeSpec, JavaScript, Python, Shell`.split(/,\s+/);

/** Too many languages use these for any to be likely. */
const LEFT_OUT = [".inc", ".mod", ".cgi", ".fcgi", ".sch", ".i", ".x"];

/** @type {Language[]} */
const languages = Object.values(await import(PACKAGE));

/** @param {Language} language @param {string} extension */
function rank({ name, group, extensions = [] }, extension) {
  const preferred = PREFERRED.indexOf(group ?? name);
  if (preferred >= 0) return preferred;
  return PREFERRED.length + (extensions[0].toLowerCase() === extension ? 0 : 1);
}

/** @param {Language} language */
function extensionsOf({ extensions = [] }) {
  return [...new Set(extensions.map((extension) => extension.toLowerCase()))];
}

/** @param {string} extension */
function ownerOf(extension) {
  const users = languages.filter((language) => extensionsOf(language).includes(extension));
  users.sort((one, other) => rank(one, extension) - rank(other, extension));
  return LEFT_OUT.includes(extension) ? undefined : users[0];
}

const rows = languages.map((language) =>
  [
    language.name,
    language.group ?? "",
    ["programming", "markup"].includes(language.type) ? "code" : "",
    language.color?.slice(1).toLowerCase() ?? "",
    (language.aliases ?? []).join("|"),
    extensionsOf(language)
      .filter((extension) => ownerOf(extension) === language)
      .join("|"),
    (language.filenames ?? []).join("|"),
  ]
    .join("\t")
    .trimEnd(),
);

writeFileSync(
  new URL("../src/main/resources/languages.tsv", import.meta.url),
  `# Made by scripts/linguist-table.js from GitHub Linguist's data (MIT; see Linguist.txt).
# name, counted as, code, colour, aliases, extensions, file names
${rows.join("\n")}
`,
);
