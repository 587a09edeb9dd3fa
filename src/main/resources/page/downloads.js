// The two buttons that save a file.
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
    if (!file) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    // The subtypes are "stl", "png" and "svg+xml".
    link.download = `${element("downloads").dataset.stem}.${file.type.split(/\W/)[1]}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
  });
}
