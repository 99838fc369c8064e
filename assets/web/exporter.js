// Has a worker turn pages of SVG into a PDF, a PNG or a GIF, which can take many seconds.

/* exported Exporter */
/* global parts */

const Exporter = {
  /** Ends the export that is running. @type {() => void} */
  stop() {},

  /**
   * @param {string} format
   * @param {string[]} svgs
   * @returns {Promise<Uint8Array<ArrayBuffer> | string | null>} The file, the reason for a failure, or nothing if it was stopped.
   */
  render(format, svgs) {
    Exporter.stop();
    // A page that was opened from a disk may not start a worker from a file.
    const code = URL.createObjectURL(new Blob([parts.workerCode], { type: "text/javascript" }));
    return new Promise((resolve) => {
      const worker = new Worker(code);
      /** @type {(outcome: Uint8Array<ArrayBuffer> | string | null) => void} */
      const end = (outcome) => {
        worker.terminate();
        URL.revokeObjectURL(code);
        resolve(outcome);
      };
      Exporter.stop = () => end(null);
      worker.addEventListener("message", (event) => end(event.data));
      worker.addEventListener("error", (event) => end(event.message ?? event.type));
      worker.postMessage({ module: parts.module, font: parts.font, format, svgs });
    });
  },
};
