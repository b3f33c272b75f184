/** Tells two texts apart, barring bad luck. It is no defence against a forgery. */
export function checksum(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  }
  return hash;
}
