
// Fetches the game, starts it, and says what went wrong if it cannot start or stops.
(() => {
  const find = (selector) => document.querySelector(selector);

  function fail(heading, advice, details) {
    if (!find("#failure").hidden) return;
    if (document.fullscreenElement) document.exitFullscreen();
    find("#failure h1").textContent = heading;
    find("#failure p").textContent = advice;
    find("#failure pre").textContent = details;
    find("#failure details").hidden = !details;
    find("#failure button").onclick = () => location.reload();
    find("#loading").hidden = true;
    find("#cover").hidden = find("#failure").hidden = false;
  }

  function showProgress(bytes) {
    const percent = Math.floor(100 * bytes / release.bytes);
    find("#bar").style.setProperty("--done", percent + "%");
    find("#bar").setAttribute("aria-valuenow", percent);
    find("#status").textContent = percent < 100 ? `Loading ${percent}%` : "Starting";
  }

  function hasWebGL() {
    const gl = document.createElement("canvas").getContext("webgl2");
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
    return Boolean(gl);
  }

  async function load(go) {
    const response = await fetch(release.program);
    if (!response.ok) throw new Error(`${release.program}: status ${response.status}`);
    let bytes = 0;
    const counted = response.body.pipeThrough(new TransformStream({
      transform(chunk, output) {
        showProgress(bytes += chunk.length);
        output.enqueue(chunk);
      },
    }));
    const program = new Response(counted, { headers: { "Content-Type": "application/wasm" } });
    return (await WebAssembly.instantiateStreaming(program, go.importObject)).instance;
  }

  function run(go, instance) {
    let output = "";
    const write = fs.writeSync;
    fs.writeSync = (file, bytes) => {
      output = (output + new TextDecoder().decode(bytes)).slice(-65536);
      return write(file, bytes);
    };
    const crashed = (cause) => fail("Ghostline had to stop", "What you had saved is safe. Reload to play on.", output + cause);
    go.exit = (status) => status ? crashed(`exit status ${status}`) : fail("Ghostline has ended", "Reload to play again.");
    // Running out of memory or stack ends the program with no exit.
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) crashed(error.stack);
    });
    // The game sends this once it has drawn.
    addEventListener("ghostline-ready", () => {
      find("#cover").hidden = true;
      keepForOffline();
    });
    go.run(instance).catch((error) => crashed(error.stack));
  }

  async function keepForOffline() {
    try {
      const registration = await navigator.serviceWorker.register("offline.js");
      // A browser looks for a new worker when it sees fit, which may be after the player has gone offline.
      if (!registration.installing) await registration.update();
    } catch {
      // Without HTTPS, or where storage is refused, the game still plays online.
    }
  }

  if (typeof WebAssembly !== "object") {
    fail("Ghostline needs WebAssembly", "This browser lacks it or has it turned off, as strict security modes do. Allow it for this page, or try another browser.");
  } else if (!hasWebGL()) {
    fail("Ghostline needs WebGL 2", "This browser lacks it or has it turned off. Turn on graphics acceleration in its settings, or try another browser.");
  } else if (location.protocol === "file:") {
    fail("Ghostline needs a web server", "A browser will not load the game straight from a disk. Put this folder on any static host.");
  } else {
    const go = new Go();
    load(go).then((instance) => run(go, instance),
      (error) => fail("Ghostline could not be loaded", "Check your connection, then reload.", String(error)));
  }
})();
