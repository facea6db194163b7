// The module that Emscripten makes of scan-bindings.cpp. scripts/build puts it beside this file.

export interface ScanEngine {
  /** Replaced whenever the memory grows. */
  readonly HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _pixelBuffer(size: number): number;
  _cornerBuffer(): number;
  _readPicture(width: number, height: number, useCorners: boolean, language: number): number;
  _straightenedPixels(): number;
}

export default function createScanEngine(hooks: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}): Promise<ScanEngine>;
