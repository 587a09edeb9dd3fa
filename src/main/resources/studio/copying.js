// The copy buttons. The text is shown too, since plain http to another host has no clipboard.
import { element } from "../page/dom.js";
import { speak } from "./elements.js";
import { hideNotice, noticeText, showNotice } from "./notice.js";
import { commandText, linkText, publicBase, readmeText } from "./snippets.js";
import { noticeWords, word } from "./words.js";
/** @import { Editor, Shown } from "./editor.js" */

/** @param {Editor} editor */
export function listenToCopies(editor) {
  /** @param {string} id @param {(shown: Shown) => void} act */
  function whenClicked(id, act) {
    element(id).addEventListener("click", async () => {
      const shown = await editor.settled();
      if (shown) act(shown);
    });
  }

  whenClicked("copy-readme", (shown) => copyAddress(shown, readmeText, word("readme-advice")));
  whenClicked("copy-link", (shown) => copyAddress(shown, linkText, word("link-advice")));
  whenClicked("copy-command", (shown) => {
    if (shown.reply.command.length) copy(commandText(shown), word("command-advice"));
    else showNotice(noticeWords("no-command"));
  });
}

/** @param {Shown} shown @param {(shown: Shown) => string} textOf @param {string} advice */
function copyAddress(shown, textOf, advice) {
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(publicBase.hostname);
  if (shown.job.upload) showNotice(noticeWords("no-address"));
  else copy(textOf(shown), isLoopback ? word("only-here") : advice);
}

/** @param {string} text @param {string} advice */
async function copy(text, advice) {
  const field = /** @type {HTMLTextAreaElement} */ (element("copied-text"));
  let title = word("copied");
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    title = word("copy-by-hand");
  }
  hideNotice();
  element("copied").hidden = false;
  field.value = text;
  if (title === word("copy-by-hand")) {
    field.focus();
    field.select();
    // The older way needs no secure context.
    if (document.execCommand("copy")) title = word("copied");
  }
  element("copied-about").replaceChildren(...noticeText({ title, advice }));
  speak(`${title}. ${advice}`);
}
