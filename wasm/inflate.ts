// The other half of inflate.cpp. The build bundles it into the glue, so the package depends on nothing for it.
/*! Includes fflate, MIT licence, copyright 2026 Arjun Barrett. */
import { unzlibSync } from 'fflate';

/** fflate does not look at the checksum, and a changed digit must not pass. */
function hasChecksumOf(text: Uint8Array, packed: Uint8Array): boolean {
  let [low, high] = [1, 0];
  for (const byte of text) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  const checksum = [high >> 8, high & 255, low >> 8, low & 255];
  // Padding may follow it.
  return packed.some((_, at) => checksum.every((byte, offset) => packed[at + offset] === byte));
}

/** The size of the text, or more than there is room for, or -1 for damaged data. */
export function inflateInto(out: Uint8Array, packed: Uint8Array): number {
  try {
    const text = unzlibSync(packed, { out });
    if (hasChecksumOf(text, packed)) return text.length;
    return text.length === out.length ? out.length + 1 : -1;
  } catch {
    return -1;
  }
}
