// Shows what the server sends, and tells it what was touched. Every rule and every word is the server's.
"use strict";
const byId = (id) => document.getElementById(id);
const role = document.body.className;
const times = document.body.dataset;
const SILENCE_MS = 10000, RETRY_MS = 700, SECRETS_KEPT = 8, BOUNCE_MS = 350, BOUNCE_PX = 24;
const kept = () => JSON.parse(localStorage.getItem("secrets") || "[]");
let socket, watchdog, scene, taps = 0, clockOffset = 0, showBegan = null, stage, lastClick;

function connect() {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = new WebSocket(new URL(role + "-socket", location.href).href.replace(/^http/, "ws"));
  socket.onopen = () => role === "seat" && socket.send(JSON.stringify({ type: "Hello", secrets: kept() }));
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = () => expectWithin(RETRY_MS, true);
  expectWithin(SILENCE_MS, !byId("away").hidden);
}

function expectWithin(milliseconds, away) {
  byId("away").hidden = !away;
  document.querySelector("main").inert = away;
  clearTimeout(watchdog);
  watchdog = setTimeout(() => { byId("away").hidden = false; connect(); }, milliseconds);
}

function hear(news) {
  expectWithin(SILENCE_MS, false);
  if (news.secret) localStorage.setItem("secrets", JSON.stringify([news.secret, ...kept()].slice(0, SECRETS_KEPT)));
  if (news.parts) draw(news);
  if (news.show) play(news.show);
}

function draw(news) {
  const focused = document.activeElement.dataset.key;
  const entered = [...document.querySelectorAll("input")].map((input) => [input.id, input.value, input.checked]);
  for (const [id, html] of Object.entries(news.parts)) fill(byId(id), html);
  for (const [id, value, checked] of entered) Object.assign(byId(id) || {}, { value, checked });
  scene = news.scene;
  clockOffset = news.now - performance.now();
  if (focused) focus(document.querySelector(`[data-key="${CSS.escape(focused)}"]`));
  if ("verdict" in news.parts) showBegan = null;
  showClocks();
  useScannedCode();
  stage ||= fetch("stage.txt").then((answer) => answer.text()).then(
    (symbols) => byId("artwork").insertAdjacentHTML("beforeend", symbols), () => { stage = null; });
}

// Only the squares that differ are replaced, which is quicker and keeps a screen reader's place.
function fill(place, html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const [old, fresh] = [place, template.content].map((each) => [...each.querySelectorAll(".board > *")]);
  if (!old.length || old.length !== fresh.length) return place.replaceChildren(template.content);
  fresh.forEach((square, index) => square.isEqualNode(old[index]) || old[index].replaceWith(square));
}

// A scanned code comes after the #, which a browser never sends.
function useScannedCode() {
  const code = location.hash.slice(1), field = byId("code");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  if (field) {
    field.value = code.slice(0, field.maxLength);
    tap(field.form, field.form);
  }
}

function tap(element, form) {
  if (socket.readyState !== WebSocket.OPEN) return;
  const fields = form ? Object.fromEntries(new FormData(form)) : {};
  socket.send(JSON.stringify({ type: "Tap", id: ++taps, scene, key: element.dataset.key, fields }));
}

function focus(element) {
  if (!element) return;
  for (const other of element.closest(".board")?.querySelectorAll("button") || []) other.tabIndex = other === element ? 0 : -1;
  element.focus({ preventScroll: true });
}

function showClocks() {
  for (const clock of document.querySelectorAll("[data-runs-out]")) {
    const seconds = Math.max(0, Math.ceil((clock.dataset.runsOut - performance.now() - clockOffset) / 1000));
    clock.textContent = Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
  }
}

function play([scenery, ...frames]) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const began = showBegan = performance.now();
  let drawn;
  byId("scenery").setAttribute("href", "#" + scenery);
  (function frame() {
    if (showBegan !== null && showBegan !== began) return;
    const age = performance.now() - began, wanted = Math.min(frames.length - 1, Math.floor(age / times.frame));
    byId("show").hidden = showBegan === null || age > times.over;
    if (byId("show").hidden) return;
    if (wanted !== drawn) byId("cast").innerHTML = frames[drawn = wanted];
    byId("verdict").classList.toggle("told", age > times.verdict);
    requestAnimationFrame(frame);
  })();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-key]");
  // The second of a double tap must not press what the first has brought under the finger.
  const bounced = event.detail && lastClick && event.timeStamp - lastClick.at < BOUNCE_MS
    && Math.hypot(event.x - lastClick.x, event.y - lastClick.y) < BOUNCE_PX && button?.dataset.key !== lastClick.key;
  lastClick = { at: event.timeStamp, x: event.x, y: event.y, key: button?.dataset.key };
  if (event.target.closest("#show")) showBegan = null;
  if (button && !bounced) tap(button);
});
document.addEventListener("submit", (event) => {
  event.preventDefault();
  tap(event.target, event.target);
});
document.addEventListener("change", (event) => event.target.form?.matches(".at-once") && tap(event.target.form, event.target.form));
document.addEventListener("keydown", (event) => {
  const board = event.target.closest(".board"), across = Number(board?.dataset.across);
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (event.key === "Escape") showBegan = null;
  if (!board || !step) return;
  const squares = [...board.querySelectorAll("button")];
  event.preventDefault();
  focus(squares[squares.indexOf(event.target) + step]);
});
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
addEventListener("offline", () => expectWithin(SILENCE_MS, true));
addEventListener("hashchange", useScannedCode);
setInterval(showClocks, 250);
connect();
