// Turns a refusal, an empty period or a warning into a notice with a next step.
import { OptionField } from "./fields.js";
import { DEMO, Job } from "./job.js";
import { asSentence, optionsIn } from "./messages.js";
import { noticeAction, showNotice } from "./notice.js";
import { toPeriod } from "./period.js";
import { askQuestion } from "./question.js";
import { UNANSWERED } from "./server.js";
import { MOST_MEGABYTES, optionNamed, settings } from "./settings.js";
import { noticeWords, word } from "./words.js";
/** @import { Editor, Shown } from "./editor.js" */
/** @import { Notice } from "./notice.js" */
/** @import { Refusal } from "./server.js" */
/** @import { SourceForm } from "./source.js" */

const [FORBIDDEN, NOT_FOUND, TOO_LARGE, TOO_MANY, SERVER_FAULT] = [403, 404, 413, 429, 500];

/**
 * The server's own advice follows a semicolon, and takes the place of the usual.
 *
 * @param {Notice} usual @param {string} message
 */
function withMessage({ title, advice }, message) {
  const detail = asSentence(message);
  return { title, detail, advice: detail.includes("; ") ? "" : advice };
}

export class Problems {
  #editor;
  #form;

  /** @param {Editor} editor @param {SourceForm} form */
  constructor(editor, form) {
    this.#editor = editor;
    this.#form = form;
  }

  /** @param {Refusal} refusal @param {Job} job @param {() => void} retry */
  explain(refusal, job, retry) {
    const { status, message, questions, sample } = refusal;
    const detail = asSentence(message);
    if (questions.length) {
      askQuestion(questions[0], sample, ({ option, value }) => {
        const earlier = optionNamed(option)?.repeatable ? job.all(option) : [];
        this.#editor.open(job.with({ [option]: [...earlier, value] }));
      });
    } else if (status === UNANSWERED) {
      showNotice(noticeWords("unreachable"), noticeAction(word("try-again"), retry));
    } else if (status >= SERVER_FAULT || status === TOO_MANY) {
      showNotice(
        { ...noticeWords("busy", { number: Math.max(1, refusal.retrySeconds) }), detail },
        noticeAction(word("try-again"), retry),
      );
    } else if (status === TOO_LARGE) {
      showNotice(noticeWords("too-large", { number: MOST_MEGABYTES }), this.#fileAction());
    } else if (status === NOT_FOUND || status === FORBIDDEN) {
      this.#explainUnserved(refusal, job);
    } else {
      this.#explainMistake(refusal, job);
    }
  }

  explainForgottenFile() {
    showNotice(noticeWords("forgotten-file"), this.#fileAction());
  }

  /** Says each thing once, and not again at every change. @param {Shown} shown @param {Shown} [before] */
  remark({ job, reply }, before) {
    const isNew = !job.hasSourceOf(before?.job);
    const warnings = reply.warnings.filter(
      (each) => isNew || !before?.reply.warnings.includes(each),
    );
    if (reply.city.about.isEmpty) {
      const widen = noticeAction(word("show-all-years"), () =>
        this.#editor.change(toPeriod("all")),
      );
      const notice = reply.kind === "profile" ? noticeWords("empty-profile") : noticeWords("empty");
      showNotice(notice, ...(job.value("period") === "all" ? [] : [widen]));
    } else if (warnings.length) {
      showNotice({ title: word("warned"), advice: warnings.map(asSentence).join(" ") });
    }
  }

  /** @param {Refusal} refusal @param {Job} job */
  #explainUnserved({ status, message }, job) {
    if (settings.demoOnly && !job.upload && ![DEMO, "demo"].includes(job.source)) {
      const demo = noticeAction(word("try-demo"), () => this.#form.openDemo());
      showNotice(noticeWords("demo-only"), demo, this.#fileAction());
    } else if (status === NOT_FOUND) {
      const friend = job
        .all("add")
        .findLast((name) => message.toLowerCase().includes(`"${name.toLowerCase()}"`));
      showNotice(noticeWords("unknown", { name: friend ?? job.source }));
    } else {
      showNotice(
        { ...noticeWords("forbidden"), detail: asSentence(message) },
        ...this.#plainAction(job),
      );
    }
  }

  /** @param {Refusal} refusal @param {Job} job */
  #explainMistake({ message }, job) {
    if (job.upload && !job.hasSourceOf(this.#editor.shown?.job)) {
      this.#explainBadFile(message.replace(/^cannot read the file: /, ""), job);
    } else {
      showNotice(withMessage(noticeWords("refused"), message), ...this.#plainAction(job));
    }
  }

  /** @param {string} message @param {Job} job */
  #explainBadFile(message, job) {
    // The controls are still another city's, so those that the message names come with it.
    const fields = optionsIn(message).flatMap((name) => {
      const row = optionNamed(name);
      if (!row) return [];
      const field = new OptionField(row, (changes) => this.#editor.open(job.with(changes)));
      field.show(job);
      return field.element;
    });
    const notice = withMessage(noticeWords("bad-file", { name: job.upload?.name ?? "" }), message);
    showNotice(fields.length ? { ...notice, advice: "" } : notice, ...fields, this.#fileAction());
  }

  #fileAction() {
    return noticeAction(word("choose-file"), () => this.#form.chooseFile());
  }

  /** For an address whose options no control shows yet. @param {Job} job */
  #plainAction(job) {
    if (!job.entries.length || job.hasSourceOf(this.#editor.shown?.job)) return [];
    const plain = new Job(job.source, undefined, job.upload);
    return [noticeAction(word("without-options"), () => this.#editor.open(plain))];
  }
}
