// What src/app/web/mod.rs exports, through the script that wasm-bindgen writes.

interface RunningApp {
  max_bytes_to_read(): number;
  receive(name: string, bytes: Uint8Array, modifiedMs: number): string;
  is_clutter(name: string): boolean;
  copied(isDone: boolean): void;
  unreadable(name: string): void;
  too_many_files(most: number): void;
  picked(paths: string[]): void;
  dropped(paths: string[]): void;
  exported(name: string, failure: string | undefined): void;
  pasted(text: string | undefined): void;
  follow(address: string): void;
  store_changed(): void;
  keep_everything(): boolean;
}

/** What the page sends to its worker. */
interface Order {
  module: WebAssembly.Module;
  font: Uint8Array;
  format: string;
  svgs: string[];
}

declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  set_hangul_fonts(regular: Uint8Array, bold: Uint8Array): void;
  render(format: string, svgs: string[]): Uint8Array;
  start(canvas: HTMLCanvasElement, address: string, locales: string[], run: string, liveRuns: string[]): Promise<RunningApp>;
};
