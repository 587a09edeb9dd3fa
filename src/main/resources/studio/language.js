// The choice of language, for the studio itself and for all that it makes.
import { selectElement } from "./elements.js";
import { settings } from "./settings.js";
/** @import { Editor } from "./editor.js" */

/** @param {Editor} editor */
export function offerLanguages(editor) {
  const list = selectElement("language");
  list.append(
    ...Object.entries(settings.languages).map(([tag, name]) =>
      Object.assign(new Option(name, tag), { lang: tag }),
    ),
  );
  list.value = settings.language;
  list.addEventListener("change", () => {
    // Loading the studio anew would lose a file, so there only what is made of it changes.
    if (editor.wanted.upload) return editor.change({ locale: list.value });
    const url = new URL(location.href);
    url.search = `locale=${list.value}`;
    url.hash = url.hash.replace(/&locale=[^&]*/, "");
    location.assign(url);
  });
}
