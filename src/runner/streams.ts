const HEAD_BYTES = 64 << 10;
const TAIL_BYTES = 192 << 10;

/** Keeps the start and the end of standard error, since a long trace names its cause at one or the other. */
export function edgesOf(stderr: Buffer): Buffer {
  if (stderr.length <= HEAD_BYTES + TAIL_BYTES) return stderr;
  return Buffer.concat([stderr.subarray(0, HEAD_BYTES), Buffer.from('\n…\n'), stderr.subarray(-TAIL_BYTES)]);
}
