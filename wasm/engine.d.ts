// The module that Emscripten makes of bindings.cpp. scripts/build puts it beside this file.

export interface Engine {
  /** Replaced whenever the memory grows. */
  readonly HEAPU8: Uint8Array;
  call(
    method: string,
    input: string | Uint8Array,
    options: string,
    report?: (json: string) => boolean,
  ): string;
  _lineBuffer(): number;
  _solveLine(): number;
  _countLine(limit: number): number;
}

export default function createEngine(hooks: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}): Promise<Engine>;
