// The download buttons, and the progress of each file.
import { create, element } from "../page/dom.js";
import { saveFile } from "../page/downloads.js";
import { createButton, speak } from "./elements.js";
import { hideMessage, hideMessages } from "./notice.js";
import { Refusal, fetchDownload } from "./server.js";
import { word } from "./words.js";
/** @import { Editor } from "./editor.js" */
/** @import { Problems } from "./problems.js" */

/** @param {Editor} editor @param {Problems} problems */
export function listenToDownloads(editor, problems) {
  const others = /** @type {HTMLDetailsElement} */ (element("other-formats"));

  /** @param {HTMLElement} button */
  async function download(button) {
    // A disabled button would lose the focus.
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    hideMessages();
    const request = new AbortController();
    const progress = showProgress(button.firstChild?.textContent?.trim() ?? "", () =>
      request.abort(),
    );
    const job = (await editor.settled())?.job ?? editor.wanted;
    const format = button.dataset.format ?? "";
    const file = await fetchDownload(job, format, request.signal, progress.update).catch(
      Refusal.of,
    );
    progress.remove();
    button.ariaDisabled = null;
    if (request.signal.aborted) return;
    if (file instanceof Refusal) {
      problems.explain(file, job, () => download(button));
    } else {
      saveFile(file, file.name);
      speak(word("saved", { name: file.name }));
    }
  }

  for (const button of element("download").querySelectorAll("button")) {
    button.addEventListener("click", () => download(button));
  }

  function closeOthers() {
    if (others.contains(document.activeElement)) others.querySelector("summary")?.focus();
    others.open = false;
  }

  addEventListener("keydown", ({ key }) => key === "Escape" && closeOthers());
  addEventListener("click", ({ target }) => {
    if (target !== others.querySelector("summary")) closeOthers();
  });
}

/** @param {string} what @param {() => void} cancel */
function showProgress(what, cancel) {
  const bar = document.createElement("progress");
  const label = create("label", "", create("b", "", word("making", { name: what })), bar);
  const message = create(
    "div",
    "message progress",
    label,
    createButton("button", cancel, word("cancel")),
  );
  element("messages").append(message);
  speak(word("making", { name: what }));
  return {
    /** @param {number} done @param {number} total 0 while it is unknown */
    update(done, total) {
      if (total) bar.value = done / total;
      else bar.removeAttribute("value");
    },
    remove() {
      hideMessage(message);
      message.remove();
    },
  };
}
