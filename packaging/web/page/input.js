// The pointer, fingers, keys, pasted text and dropped files, passed on to the game as plain data.

const GAMES_CONTROL_KEYS = new Set("zycso"); // With Ctrl, all other keys stay the browser's.
const DOUBLE_CLICK_MS = 400;

const isEditing = () => document.getElementById("editor").contains(document.activeElement);

export function listenForInput(canvas, mirror, frames, services) {
  let last = { time: 0, x: 0, y: 0, clicks: 0 };

  function sendPointer(type, event) {
    const box = canvas.getBoundingClientRect();
    const x = event.clientX - box.left;
    const y = event.clientY - box.top;
    if (type === "down") {
      const isSoon = event.timeStamp - last.time < DOUBLE_CLICK_MS;
      const isNear = Math.hypot(x - last.x, y - last.y) < 16;
      last = { time: event.timeStamp, x, y, clicks: isSoon && isNear ? last.clicks + 1 : 1 };
    }
    const finger = ["touch", "pen"].includes(event.pointerType) ? event.pointerId : null;
    frames.send({ type, x, y, finger, button: event.button, clicks: last.clicks });
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    mirror.focus();
    sendPointer("down", event);
  });
  // After a tap, a browser makes up a mousedown, which would take the focus from the editor.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("pointermove", (event) => {
    // A second mouse button that goes down during a drag comes as a move.
    const isRightClick = event.button === 2 && event.buttons & 2;
    sendPointer(isRightClick ? "down" : "move", event);
  });
  canvas.addEventListener("pointerup", (event) => {
    sendPointer("up", event);
    frames.step(); // Sharing and copying are allowed only while a tap is being handled.
  });
  canvas.addEventListener("pointercancel", (event) => sendPointer("cancel", event));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      sendPointer("move", event);
      const isInLines = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL;
      frames.send({ type: "wheel", notches: -event.deltaY / (isInLines ? 3 : 100) });
    },
    { passive: false },
  );

  function sendKey(type, event) {
    const isAltGraph = event.getModifierState("AltGraph");
    const control = (event.ctrlKey || event.metaKey) && !isAltGraph;
    const alt = event.altKey && !isAltGraph;
    const letter = /^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3);
    const isBrowsers =
      alt || /^F([2-9]|1\d)$/.test(event.key) || (control && !GAMES_CONTROL_KEYS.has(letter.toLowerCase()));
    if (type === "keydown" && isBrowsers) return;
    event.preventDefault();
    const key = { key: event.key, code: event.code, control, shift: event.shiftKey };
    frames.send({ type, ...key });
    // With the Command key down, a Mac sends no keyup.
    if (type === "keydown" && event.metaKey) frames.send({ type: "keyup", ...key });
    if (type === "keydown" && !event.repeat) frames.step(); // The key may copy or share, as a tap may.
  }

  mirror.element.addEventListener("keydown", (event) => sendKey("keydown", event));
  mirror.element.addEventListener("keyup", (event) => sendKey("keyup", event));
  addEventListener("blur", () => frames.send({ type: "blur" }));
  addEventListener("focus", () => {
    if (!isEditing()) mirror.focus();
    frames.send({ type: "focus" });
  });
  document.addEventListener("paste", (event) => {
    if (!isEditing()) frames.send({ type: "paste", text: event.clipboardData.getData("text") });
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    services.receiveDrop(event.dataTransfer);
  });
}
