// The worker that exporter.js starts. It makes one file, with its own copy of the program.

/* global wasm_bindgen */

addEventListener("message", async (/** @type {MessageEvent<Order>} */ event) => {
  const { module, font, format, svgs } = event.data;
  try {
    await wasm_bindgen({ module_or_path: module });
    wasm_bindgen.set_hangul_fonts(font, font);
    postMessage(wasm_bindgen.render(format, svgs));
  } catch (error) {
    postMessage(String(error));
  }
});
