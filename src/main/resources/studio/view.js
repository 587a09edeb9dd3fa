// The city on the page's own stage, with its headline, legend and facts.
import { Choice } from "../page/choice.js";
import { useBuffers } from "../page/data.js";
import { create, element, root } from "../page/dom.js";
import { listenToGestures } from "../page/gestures.js";
import { listenToKeys } from "../page/keys.js";
import { reducedMotion } from "../page/orbit.js";
import { Stage, stageContext } from "../page/stage.js";
import { Preview } from "./preview.js";
import { settings } from "./settings.js";
/** @import { SceneData } from "../page/data.js" */
/** @import { Shown } from "./editor.js" */
/** @import { Job } from "./job.js" */
/** @import { CityData } from "./server.js" */

const CAMERA_OPTIONS = ["yaw", "pitch", "zoom"];

export class CityView {
  #gl = stageContext();
  /** @type {{stage: Stage, choice: Choice} | undefined} */
  #live;
  /** @type {Job | undefined} */
  #job;
  #still = new Preview("svg", ["still"]);
  /** The Content-Security-Policy allows no new style element. */
  #colors = new CSSStyleSheet();

  /** @param {string} themeName whose page colour holds until the first city comes */
  constructor(themeName) {
    document.adoptedStyleSheets = [this.#colors];
    const theme = settings.themes.find(({ name }) => name === themeName);
    if (theme) {
      const scheme = theme.dark ? "dark" : "light";
      this.#useColors(`:root { color-scheme: ${scheme}; --page: ${theme.page}; }`);
    }
    if (!this.#gl) root.dataset.state = "still";
  }

  /** The angles from which the city is seen, unless it is a still. */
  get camera() {
    return this.#live?.stage.orbit.view;
  }

  /** @param {Shown} shown @param {Shown | undefined} before */
  show({ job, reply }, before) {
    this.#job = job;
    if (reply !== before?.reply) {
      this.#useColors(reply.city.styles);
      showCityText(reply.city);
      element("made-up").hidden = reply.kind !== "demo";
      useBuffers(reply.city.buffers);
      if (this.#gl) this.#draw(this.#gl, reply.city.scene);
      if (root.dataset.state === "still") this.#showStill();
    }
    if (!this.#live) return;
    const { stage, choice } = this.#live;
    if (!job.hasSourceOf(before?.job)) {
      choice.clear();
      stage.orbit.jumpTo(undefined);
      stage.orbit.turning = !job.source && !reducedMotion.matches;
      stage.rise();
    } else if (CAMERA_OPTIONS.some((name) => job.value(name) !== before?.job.value(name))) {
      stage.orbit.glideTo(undefined);
    }
  }

  /** @param {WebGL2RenderingContext} gl @param {SceneData} scene */
  #draw(gl, { city, drawing, groups, themes }) {
    if (this.#live) {
      this.#live.stage.useCity(city, drawing);
    } else {
      const stage = new Stage(gl, city, drawing);
      this.#live = { stage, choice: new Choice(stage) };
      stage.onStill = () => this.#showStill();
      listenToGestures(stage, this.#live.choice);
      listenToKeys(stage, this.#live.choice);
    }
    this.#live.stage.useTheme(themes[0]);
    this.#live.choice.useGroups(groups);
  }

  #showStill() {
    if (this.#job)
      this.#still.show(this.#job.with({ card: "false", stats: "false", size: "link" }));
  }

  /** @param {string} css */
  #useColors(css) {
    this.#colors.replaceSync(css);
    element("theme-color").setAttribute("content", getComputedStyle(root).backgroundColor);
  }
}

/** As PageSections.java has them, so that the same style sheet fits. @param {CityData} city */
function showCityText({ about, facts, legend }) {
  element("city-name").textContent = about.name;
  element("city-caption").textContent = about.caption;
  element("total").textContent = about.total;
  element("unit").textContent = about.unit;
  element("change").textContent = about.change;
  element("still").setAttribute("alt", about.description);
  element("facts").replaceChildren(
    ...facts.map(({ id, value, caption }) =>
      groupButton(id, "fact", create("b", "", value), " ", create("span", "", caption)),
    ),
  );
  const bar = create("div", "bar", ...legend.map(({ id }) => create("span", id)));
  const entries = legend.map(({ id, name, amount }) => {
    const swatch = create("span", `swatch ${id}`);
    return groupButton(
      id,
      "entry",
      swatch,
      create("bdi", "", name),
      " ",
      create("span", "", amount),
    );
  });
  element("legend").replaceChildren(
    ...(legend.length ? [bar, create("div", "entries", ...entries)] : []),
  );
}

/**
 * Choice enables those that it can pick out.
 *
 * @param {string} id @param {string} className @param {(Node | string)[]} children
 */
function groupButton(id, className, ...children) {
  return Object.assign(create("button", className, ...children), { id, disabled: true });
}
