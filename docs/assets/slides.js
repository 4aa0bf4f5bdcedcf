// A deck is one line of steps, so that forward and back are all that a teacher needs.
// A step shows more of a slide, an answer, or a diagram's next frame.
const slides = [...document.querySelectorAll(".slide")];
const steps = slides.map(stepsOf);
const GROWTHS = [1.35, 1.25, 1.15, 1.08, 1]; // at the most, code is as large as words
let now = 0;
let taken = 0; // how many of this slide's steps are on show

// Return a slide's steps. Each has a name, and the elements that it shows.
function stepsOf(slide) {
  const found = [];
  const buildsUp = slide.matches(".explain, .model");
  let more = null;
  let answer = null;
  for (const part of slide.children) {
    if (part.matches("hr")) {
      more = { name: "more", shows: [] };
      answer = null;
      found.push(more);
      continue;
    }
    const isAnswer = part.matches(".answer");
    if (!isAnswer) more?.shows.push(part);
    const items = buildsUp && part.matches("ol") ? [...part.children] : [];
    const working = items.map((item) => ({ name: "more", shows: [item] }));
    // A model's result waits until its working has been gone through.
    const place = answer && slide.matches(".model") ? found.indexOf(answer) : found.length;
    found.splice(place, 0, ...working);
    for (const frame of part.querySelectorAll(".frame + .frame")) {
      found.push({ name: "one more step", shows: [frame] });
    }
    for (const hidden of isAnswer ? [part] : part.querySelectorAll(".answer")) {
      if (!answer) {
        answer = { name: buildsUp ? "the result" : "the answer", shows: [] };
        found.push(answer);
      }
      answer.shows.push(hidden);
    }
  }
  return found;
}

// Return what growing must not change: what fits, which lines wrap, and what is beside what.
function layoutOf(slide) {
  const all = (selector) => [...slide.querySelectorAll(selector)];
  const lines = (part) => Math.round(part.offsetHeight / parseFloat(getComputedStyle(part).lineHeight));
  const leftOf = (part) => part.getBoundingClientRect().left;
  const isBeside = (part) => leftOf(part) > leftOf(slide.firstElementChild) + 1;
  return JSON.stringify([
    slide.scrollHeight > slide.clientHeight,
    [slide, ...slide.children].map((part) => part.scrollWidth > part.clientWidth + 1),
    all(".code-line, .ask, .output").map(lines),
    all(":scope > :not(.wide), .example > *").map(isBeside),
  ]);
}

// Let a slide's code and pictures grow into whatever room it has to spare.
function grow(slide) {
  slide.style.setProperty("--growth", 1);
  const atFirst = layoutOf(slide);
  for (const growth of GROWTHS) {
    slide.style.setProperty("--growth", growth);
    if (layoutOf(slide) === atFirst) return;
  }
}

function show(slide, count) {
  now = Math.max(0, Math.min(slides.length - 1, slide));
  taken = Math.min(count, steps[now].length);
  const wasOnShow = slides[now].matches(".now");
  slides.forEach((each, index) => each.classList.toggle("now", index === now));
  if (!wasOnShow) grow(slides[now]);
  steps[now].forEach((step, index) => {
    for (const part of step.shows) part.classList.toggle("later", index >= taken);
  });
  const coming = steps[now][taken];
  const isLast = now === slides.length - 1;
  document.getElementById("coming").textContent = coming ? `Next: ${coming.name}` : "";
  document.getElementById("back").ariaDisabled = now === 0 && taken === 0;
  document.getElementById("next").ariaDisabled = isLast && !coming;
  document.querySelector(".deck output").textContent = `${now + 1} of ${slides.length}`;
  Object.assign(document.querySelector("progress"), { max: slides.length, value: now + 1 });
  if (location.hash !== `#${now + 1}`) history.replaceState(null, "", `#${now + 1}`);
}

function forward() {
  if (taken < steps[now].length) show(now, taken + 1);
  else if (now < slides.length - 1) show(now + 1, 0);
}

function back() {
  if (taken > 0) show(now, taken - 1);
  else if (now > 0) show(now - 1, Infinity);
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

function followAddress() {
  show((parseInt(location.hash.slice(1)) || 1) - 1, 0);
}

const FORWARD = ["ArrowRight", "ArrowDown", "PageDown", " ", "Enter"];
const BACK = ["ArrowLeft", "ArrowUp", "PageUp", "Backspace"];

addEventListener("keydown", (event) => {
  const { key, shiftKey } = event;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if ([" ", "Enter"].includes(key) && event.target.closest("a, button")) return;
  if (FORWARD.includes(key) && shiftKey) show(now + 1, 0);
  else if (BACK.includes(key) && shiftKey) show(now - 1, 0);
  else if (FORWARD.includes(key)) forward();
  else if (BACK.includes(key)) back();
  else if (key === "Home") show(0, 0);
  else if (key === "End") show(Infinity, 0);
  else if (key === "F5") toggleFullScreen(); // a clicker's "start the show" button
  else return;
  event.preventDefault();
});
document.querySelector("main").onclick = (event) => event.target.closest("a") || forward();
document.getElementById("back").onclick = back;
document.getElementById("next").onclick = forward;
document.getElementById("full-screen").onclick = toggleFullScreen;
// A button that kept the focus after a click would take Space from the deck.
addEventListener("click", (event) => event.detail && document.activeElement.blur());
addEventListener("resize", () => grow(slides[now]));
addEventListener("hashchange", followAddress);
followAddress();
