// Draws the game's plot: a line for each seat, and a rule at the step on show.

/** @import { Slideshow } from "./slideshow" */

import { byId, fill, make, write } from "./dom.js";

/**
 * @param {Slideshow} slideshow
 * @param {(step: number) => void} seek
 */
export function drawPlot({ plot, names, steps }, seek) {
  const last = Math.max(1, steps.length - 1);
  const top = plot.points.reduce((most, [, values]) => Math.max(most, ...values), 1);
  const lines = names.map((_, index) => {
    const line = document.createElementNS("http://www.w3.org/2000/svg", "polyline");
    const points = plot.points.map(([step, values]) => `${step},${top - values[index]}`);
    line.setAttribute("points", points.join(" "));
    line.setAttribute("class", `series-${index % 12}`);
    return line;
  });
  write("plot-title", plot.title);
  byId("lines").setAttribute("viewBox", `0 0 ${last} ${top}`);
  byId("lines").append(...lines);
  byId("plot").dataset.top = String(top);
  byId("plot").onclick = ({ clientX }) => {
    const { left, width } = byId("plot").getBoundingClientRect();
    seek(Math.round((last * (clientX - left)) / width));
  };
}

/**
 * @param {Slideshow} slideshow
 * @param {number} step
 * @param {number[] | null} held
 */
export function pointAt({ plot, names, steps }, step, held) {
  byId("plot").style.setProperty("--at", String(step / Math.max(1, steps.length - 1)));
  const [, plotted] = plot.points.filter(([at]) => at <= step).pop() ?? plot.points[0];
  const values = held ?? plotted;
  fill("legend", values, () =>
    names.map((name, index) =>
      make("li", `series-${index % 12}`, make("bdi", "", name), make("b", "", `${values[index]}`)),
    ),
  );
}
