// Starts the studio. Java joins these modules and the page's, so their top-level names must differ.
import { element, root } from "../page/dom.js";
import { readAddress } from "./address.js";
import { Card, useView } from "./card.js";
import { listenToCopies } from "./copying.js";
import { Editor } from "./editor.js";
import { speak } from "./elements.js";
import { Job, UPLOAD } from "./job.js";
import { offerLanguages } from "./language.js";
import { LookControls } from "./look.js";
import { MoreOptions } from "./more.js";
import { hideMessages, listenToMessages } from "./notice.js";
import { PartControls } from "./parts.js";
import { PeriodControl } from "./period.js";
import { Problems } from "./problems.js";
import { closeQuestion } from "./question.js";
import { listenToDownloads } from "./saving.js";
import { FOR_TABLES } from "./settings.js";
import { SourceForm } from "./source.js";
import { CityView } from "./view.js";
/** @import { Shown } from "./editor.js" */

function startStudio() {
  const firstTitle = document.title;
  const editor = new Editor();
  const view = new CityView(readAddress().value("theme"));
  const card = new Card(editor, view);
  const form = new SourceForm(editor);
  const problems = new Problems(editor, form);
  const controls = [PeriodControl, PartControls, LookControls, MoreOptions].map(
    (Control) => new Control(editor),
  );

  /** @param {Shown} shown @param {boolean} isNewSource */
  function showControls(shown, isNewSource) {
    for (const control of controls) control.show(shown, isNewSource);
    element("read-again").hidden = !shown.job.entries.some(([name]) => FOR_TABLES.includes(name));
  }

  /** @param {Shown} shown @param {Shown | undefined} before */
  function showCity(shown, before) {
    const isNewSource = !shown.job.hasSourceOf(before?.job);
    const { name, caption, description } = shown.reply.city.about;
    const whose = `${name} ${caption}`.trim();
    document.title = `${whose} · Skyline`;
    showControls(shown, isNewSource);
    card.show(shown);
    problems.remark(shown, before);
    speak(`${whose}: ${description}`);
    if (!isNewSource) return;
    for (const scrolled of [root, element("controls")]) scrolled.scrollTop = 0;
    // The heading takes the focus from a button that is gone, and puts a phone's keyboard away.
    element("whose").focus({ preventScroll: true });
  }

  editor.onShown = (shown, before) => {
    const { job } = shown;
    root.dataset.screen = job.source ? "city" : "start";
    if (!job.hasSourceOf(before?.job)) useView("city");
    view.show(shown, before);
    // The very first city must not clear a name that is being typed, or why it was refused.
    if (before || job.source) {
      hideMessages();
      form.show(job);
    }
    if (job.source) showCity(shown, before);
    else document.title = firstTitle;
  };

  editor.onRefused = (refusal, job) => {
    speak("");
    if (editor.shown) showControls(editor.shown, false);
    else if (job.source) showFirstScreen();
    problems.explain(refusal, job, () => editor.open(job));
  };

  card.preview.onRefused = (refusal, job) =>
    problems.explain(refusal, job, () => card.preview.show(job));

  /** Leaves the address alone, so that a reload tries it again. */
  const showFirstScreen = (look = new Job("")) => editor.open(look, "none");

  async function openAddress() {
    const job = readAddress();
    closeQuestion();
    if (job.source !== UPLOAD || job.upload) {
      editor.open(job, "none");
    } else {
      showFirstScreen(job.lookFor(""));
      await editor.settled();
      problems.explainForgottenFile();
    }
  }

  element("read-again").addEventListener("click", () =>
    editor.change(Object.fromEntries(FOR_TABLES.map((name) => [name, undefined]))),
  );
  offerLanguages(editor);
  listenToMessages();
  listenToDownloads(editor, problems);
  listenToCopies(editor);
  addEventListener("popstate", openAddress);
  form.show(readAddress());
  // On a phone, the keyboard would cover the city.
  if (!readAddress().source && matchMedia("(pointer: fine)").matches) element("name").focus();
  openAddress();
}

startStudio();
