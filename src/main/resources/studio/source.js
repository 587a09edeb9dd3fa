// The ways to a new city: a typed name, a chosen or dropped file, and the demo.
import { element } from "../page/dom.js";
import { fillText, inputElement, speak, whenSubmitted } from "./elements.js";
import { DEMO, UPLOAD } from "./job.js";
import { nameFrom } from "./names.js";
import { showNotice } from "./notice.js";
import { MOST_MEGABYTES, settings } from "./settings.js";
import { noticeWords, word } from "./words.js";
/** @import { Editor } from "./editor.js" */
/** @import { Job, Upload } from "./job.js" */

export class SourceForm {
  #editor;
  #name = inputElement("name");
  #file = inputElement("file");

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    if (settings.demoOnly) this.#name.placeholder = word("demo-only-field");
    whenSubmitted("source", () => {
      const name = nameFrom(this.#name.value);
      if (typeof name === "string") this.#open(name);
      else showNotice(name);
    });
    element("try-demo").addEventListener("click", () => this.openDemo());
    element("choose-file").addEventListener("click", () => this.chooseFile());
    element("brand").addEventListener("click", (event) => {
      event.preventDefault();
      this.#open("");
    });
    this.#file.addEventListener("change", async () => {
      await this.#openFile(this.#file.files?.[0]);
      // Or else the same file, once mended, would be no change.
      this.#file.value = "";
    });
    listenToDrops((file) => this.#openFile(file));
  }

  /** @param {Job} job */
  show({ source }) {
    fillText(this.#name, source === DEMO || source === UPLOAD ? "" : source);
  }

  openDemo() {
    this.#open(DEMO);
  }

  chooseFile() {
    this.#file.click();
  }

  /** @param {string} source @param {Upload} [upload] */
  #open(source, upload) {
    const { wanted } = this.#editor;
    speak(source && word("building"));
    this.#editor.open(
      source && source === wanted.source && !upload ? wanted : wanted.lookFor(source, upload),
    );
  }

  /** @param {File | undefined} file */
  async #openFile(file) {
    if (!file) return;
    if (file.size > settings.mostBodyBytes) {
      showNotice(noticeWords("too-large", { number: MOST_MEGABYTES }));
      return;
    }
    // A copy, since it is sent with every change, and the file may be edited meanwhile.
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (bytes) this.#open(UPLOAD, { name: file.name, bytes: new Blob([bytes]) });
    else showNotice(noticeWords("bad-file", { name: file.name }));
  }
}

/** @param {(file: File | undefined) => void} onDrop */
function listenToDrops(onDrop) {
  const cover = element("drop");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    cover.hidden = false;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) cover.hidden = true;
  });
  addEventListener("drop", (event) => {
    cover.hidden = true;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onDrop(event.dataTransfer.files[0]);
  });
}
