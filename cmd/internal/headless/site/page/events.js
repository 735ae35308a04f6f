
// The engine takes every key from the browser, so none scrolls the page or sets off a
// shortcut in the heat of a run. These few are never the game's, and are handed back.
addEventListener("keydown", (event) => {
  const command = event.ctrlKey || event.metaKey;
  const tools = event.code === "F12" || command && (event.shiftKey || event.altKey) && event.code === "KeyI";
  const reload = command && (event.code === "F5" || event.metaKey && event.code === "KeyR");
  if (tools || reload) event.stopPropagation();
}, true);

// The engine crashes on a dragged picture or attachment, which has no file on a disk.
addEventListener("drop", (event) => {
  if ([...event.dataTransfer.items].some((item) => item.kind === "file" && !item.webkitGetAsEntry())) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);
// The sound library asks for the speakers at every press until it has them, and releases its callback
// at the first answer. So only the latest request is answered.
if (globalThis.AudioContext) {
  const resume = AudioContext.prototype.resume;
  let latest;
  AudioContext.prototype.resume = function () {
    const request = latest = resume.call(this);
    return new Promise((resolve, reject) => request.then(() => request === latest && resolve(), reject));
  };
}
