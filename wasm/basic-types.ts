// What the types of the engine and of the recogniser both need.

export type Language = 'en' | 'zh-Hans' | 'zh-Hant';

/** 81 characters in reading order, `.` for a blank. */
export type GridLine = string;

export interface Options {
  /** The language of every sentence in the answer. The default is the one given to `load`. */
  lang?: Language;
}

export interface LoadOptions extends Options {
  /** The engine's `.wasm` file, if it is not beside the script: its address, its bytes or its module. */
  wasm?: string | URL | BufferSource | WebAssembly.Module;
  /** Whether to load the engine for variants too. The default is `true` in Node and `false` elsewhere. */
  variants?: boolean;
}

export type Grade = 'easy' | 'medium' | 'hard' | 'expert' | 'extreme';
