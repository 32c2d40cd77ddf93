/** The Go runtime, from wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  /** What the loader offers the game. */
  twoupHost: {
    /** Starts "files" or "link" once. Resolves when its main has registered itself and blocked. */
    load(name: string): Promise<void>;
    /** A Worker script that posts a message every 250 ms. */
    timerURL: string;
  };
}
