// The service worker. It keeps one whole release, for when the host does not answer.
"use strict";
const release = $RELEASE;

const scope = registration.scope;
const family = `ghostline ${scope} `; // other paths of the host may have games of their own
const cacheName = family + release.id;
const patienceMillis = 3000;

async function keepRelease() {
  const [page, program] = await Promise.all([
    fetch(scope + "index.html", { cache: "no-cache" }).then((response) => response.text()),
    // The page has just fetched this, so it is not downloaded twice.
    fetch(release.program, { cache: "force-cache" }).then((response) => response.blob()),
  ]);
  // While a host is being updated it may serve parts of two releases. The next visit tries again.
  if (!page.includes(release.id) || !await isProgram(program)) throw new Error("the host's files are not of one release");
  const cache = await caches.open(cacheName);
  await cache.put(release.program, new Response(program));
  await cache.put(scope, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await skipWaiting();
}

async function isProgram(blob) {
  const sum = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(sum))) === release.sum;
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
}

// The host is asked first, so a new release plays on the very next visit.
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, patienceMillis));
  const answer = await Promise.race([fresh, late]).catch(() => {});
  if (answer && answer.status < 500) return answer;
  return await caches.match(scope, { cacheName }) ?? fresh;
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.mode === "navigate" && (address === scope || address === scope + "index.html")) {
    event.respondWith(page(request));
  } else if (address === scope + release.program) {
    event.respondWith(caches.match(address, { cacheName }).then((kept) => kept ?? fetch(request)));
  }
});
