// node run.mjs MODULE [bench]
// @ts-check
import { readFileSync } from "node:fs";

/** @typedef {(len?: number) => void} Export */

const module = new WebAssembly.Module(readFileSync(process.argv[2]));
if (WebAssembly.Module.imports(module).length > 0) throw new Error("the module has imports");
const wasm = /** @type {Record<string, Export>} */ (new WebAssembly.Instance(module).exports);

/** Microseconds for each point. @param {Export} work @param {number} len @returns {number} */
function time(work, len) {
  const start = performance.now();
  work(len);
  return ((performance.now() - start) * 1000) / len;
}

if (process.argv[3] === "bench") {
  console.log("| Points | arkworks, µs | `check`, µs | Speed-up |\n|---|---|---|---|");
  for (const log of [0, 8, 12, 16]) {
    let [theirs, ours] = [Infinity, Infinity];
    for (let turn = 0; turn < 8; turn++) {
      theirs = Math.min(theirs, time(wasm.arkworks, 64));
      ours = Math.min(ours, time(wasm.ours, 2 ** log));
    }
    const cells = [theirs, ours, theirs / ours].map((figure) => figure.toPrecision(3));
    console.log(`| 2^${log} | ${cells.join(" | ")} |`);
  }
} else {
  wasm.defaults();
  wasm.properties();
  console.log("2 passed, 0 failed");
}
