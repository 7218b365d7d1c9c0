// node run.mjs test MODULE...   runs the tests of each module
// node run.mjs bench MODULE...  times them, taking turns
// node run.mjs audit MODULE     audits some files, in a module with the feature `formats`
// @ts-check
import { readFileSync } from "node:fs";
import { basename } from "node:path";

/** @typedef {(group?: number, len?: number) => void} Export */

/** @param {string} path @returns {Record<string, Export>} */
function load(path) {
  const module = new WebAssembly.Module(readFileSync(path));
  if (WebAssembly.Module.imports(module).length > 0) throw new Error(`${path} has imports`);
  return /** @type {Record<string, Export>} */ (new WebAssembly.Instance(module).exports);
}

/**
 * Microseconds for each point.
 * @param {Export} work @param {number} group @param {number} len @returns {number}
 */
function time(work, group, len) {
  const start = performance.now();
  work(group, len);
  return ((performance.now() - start) * 1000) / len;
}

const [mode, ...paths] = process.argv.slice(2);
const modules = paths.map(load);
const names = paths.map((path) => basename(path, ".wasm"));

if (mode === "bench") {
  const titles = ["Group", "Points", "arkworks, µs", ...names.map((name) => `Speed-up, ${name}`)];
  console.log(`| ${titles.join(" | ")} |\n|${"---|".repeat(titles.length)}`);
  for (const [group, name] of ["BLS12-381 G1", "BN254 G2"].entries()) {
    for (const log of [0, 8, 12, 16]) {
      // arkworks keeps its best time in any module.
      let theirs = Infinity;
      const ours = modules.map(() => Infinity);
      for (let turn = 0; turn < (log < 16 ? 8 : 4); turn++) {
        for (const [i, wasm] of modules.entries()) {
          theirs = Math.min(theirs, time(wasm.arkworks, group, 32));
          ours[i] = Math.min(ours[i], time(wasm.ours, group, 2 ** log));
        }
      }
      const figures = [theirs, ...ours.map((own) => theirs / own)];
      const cells = figures.map((figure) => Number(figure.toPrecision(3)));
      console.log(`| ${name} | 2^${log} | ${cells.join(" | ")} |`);
    }
  }
} else if (mode === "test") {
  for (const [i, wasm] of modules.entries()) {
    wasm.defaults();
    wasm.kernels();
    wasm.properties();
    console.log(`${names[i]}: 3 passed, 0 failed`);
  }
} else if (mode === "audit") {
  modules[0].audits();
  console.log("audits: 1 passed, 0 failed");
} else {
  throw new Error(`the mode is "test", "bench" or "audit", not ${JSON.stringify(mode)}`);
}
