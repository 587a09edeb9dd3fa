// Starts the page. Java joins these modules into one script, so their top-level names must differ.
import { Choice } from "./choice.js";
import { loadData } from "./data.js";
import { element, root } from "./dom.js";
import { offerDownload, stillPicture } from "./downloads.js";
import { readFragment, writeFragment } from "./fragment.js";
import { listenToGestures } from "./gestures.js";
import { listenToKeys } from "./keys.js";
import { snapshot } from "./snapshot.js";
import { Stage, stageContext } from "./stage.js";
import { Themes } from "./themes.js";
import { stlOf } from "./triangles.js";
/** @import { PageData } from "./data.js" */

/** @param {WebGL2RenderingContext} gl @param {PageData} data */
function showCity(gl, data) {
  const stage = new Stage(gl, data.city, data.drawing);
  const choice = new Choice(stage);
  choice.useGroups(data.groups);
  const themes = new Themes(data.themes, (theme) => stage.useTheme(theme));

  function openLink() {
    const { view, theme, show, day } = readFragment();
    themes.restore(theme);
    choice.restore(show, day);
    if (view || choice.shown || choice.day || !stage.orbit.turning) stage.orbit.jumpTo(view);
  }

  openLink();
  addEventListener("hashchange", openLink);
  stage.onRest = () =>
    writeFragment({
      view: stage.orbit.moved,
      theme: themes.chosen?.name,
      show: choice.shown,
      day: choice.day?.id,
    });
  // Whatever the reader touches, a button too, stops the turning and so puts the view in the URL.
  addEventListener("pointerdown", () => (stage.orbit.turning = false));
  listenToGestures(stage, choice);
  listenToKeys(stage, choice);
  return stage;
}

async function start() {
  root.dataset.state = "starting";
  const data = await loadData();
  const gl = stageContext();
  const stage = gl && showCity(gl, data);
  if (!stage) root.dataset.state = "still";
  const { model } = data;
  if (model) offerDownload("save-model", () => stlOf(model));
  else element("save-model").hidden = true;
  offerDownload("save-picture", () =>
    stage && root.dataset.state === "live" ? snapshot(stage) : stillPicture(),
  );
}

// A browser too old to start is left with the page as it is without a script.
start().catch((error) => {
  delete root.dataset.state;
  throw error;
});
