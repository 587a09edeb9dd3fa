// Saving a file, and the page's two buttons that do so.
import { element } from "./dom.js";

/** Long enough for a reader to answer the browser's question about the download. */
const KEEP_FILE_MS = 60_000;

/** The picture that stands in for the city, without the request that reading its URL would be. */
export function stillPicture() {
  const url = element("still").getAttribute("src") ?? "";
  return new Blob([decodeURIComponent(url.slice(url.indexOf(",") + 1))], { type: "image/svg+xml" });
}

/** @param {string} buttonId @param {() => Blob | Promise<Blob | null>} make */
export function offerDownload(buttonId, make) {
  element(buttonId).addEventListener("click", async () => {
    const file = await make();
    // The subtypes are "stl", "png" and "svg+xml".
    if (file) saveFile(file, `${element("downloads").dataset.stem}.${file.type.split(/\W/)[1]}`);
  });
}

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
