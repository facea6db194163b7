// The module that Emscripten makes of bindings.cpp. scripts/build puts it beside this file.

export interface Engine {
  /** Replaced whenever the memory grows. */
  readonly HEAPU8: Uint8Array;
  /** Gives JSON as UTF-8, in a view of the memory that is good until the next call. */
  call(
    method: string,
    input: string | Uint8Array,
    options: string,
    report?: (json: string) => boolean,
  ): Uint8Array;
  _lineBuffer(): number;
  _solveLine(): number;
  _countLine(limit: number): number;
}

export default function createEngine(hooks: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}): Promise<Engine>;
