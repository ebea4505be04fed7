// Plays back the frames in the page. A frame is its step's number, and then pairs of a cell and the
// value that it takes there.
"use strict";

/** @type {(id: string) => HTMLElement} */
const byId = (id) => document.getElementById(id);
/** @type {{values: string[], frames: number[][], solutions: number[], counter: string}} */
const data = JSON.parse(byId("data").textContent);
/** @type {NodeListOf<HTMLElement>} */
const cells = document.querySelectorAll("[data-look], [data-text]");
/** @type {number} */
const last = data.frames.length - 1;
/** @type {number[]} The value that each cell has on the screen. */
const shown = [];
/** @type {number} */
let place = 0;
/** @type {number | null} */
let timer = null;

/** @type {(wanted: number) => void} */
function show(wanted) {
  place = Math.max(0, Math.min(last, wanted));
  const values = [];
  for (const frame of data.frames.slice(0, place + 1)) {
    for (let at = 1; at < frame.length; at += 2) values[frame[at]] = frame[at + 1];
  }
  cells.forEach((cell, index) => {
    if (shown[index] === values[index]) return;
    shown[index] = values[index];
    cell["look" in cell.dataset ? "className" : "textContent"] = data.values[values[index]];
  });
  byId("step").textContent = data.counter.replace("#", data.frames[place][0].toLocaleString("en"));
  byId("slider").value = place;
}

/** @type {() => void} */
function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").classList.remove("playing");
}

/** @type {() => void} */
function play() {
  pause();
  if (place === last) show(0);
  const rate = Number(byId("speed").value);
  const stride = Math.ceil(rate / 20);
  byId("play").classList.add("playing");
  timer = setInterval(() => {
    show(place + stride);
    if (place === last) pause();
  }, (1000 * stride) / rate);
}

/** @type {(wanted: number) => void} */
function goTo(wanted) {
  pause();
  show(wanted);
}

/** @type {Record<string, () => void>} */
const actions = {
  back: () => goTo(place - 1),
  forward: () => goTo(place + 1),
  play: () => (timer === null ? play() : pause()),
  solution: () => goTo(data.solutions.find((frame) => frame > place) ?? last),
};
/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: actions.back,
  PageUp: actions.back,
  ArrowRight: actions.forward,
  PageDown: actions.forward,
  " ": actions.play,
  "]": actions.solution,
  "[": () => goTo(data.solutions.filter((frame) => frame < place).pop() ?? 0),
  Home: () => goTo(0),
  End: () => goTo(last),
};

for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
byId("slider").max = last;
byId("slider").oninput = () => goTo(Number(byId("slider").value));
byId("speed").onchange = () => {
  if (timer !== null) play();
};
document.onkeydown = (event) => {
  const action = keys[event.key];
  if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
  // Otherwise the slider, or the button that has the focus, would act on the key as well.
  event.preventDefault();
  action();
};
show(0);
