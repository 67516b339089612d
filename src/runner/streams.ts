const HEAD_BYTES = 64 << 10;
const TAIL_BYTES = 192 << 10;

/** Keeps the start and the end of standard error, since a long trace names its cause at one or the other. */
export class EdgeKeeper {
  private kept: Buffer = Buffer.alloc(0);
  private isCut: boolean = false;

  add(chunk: Buffer): this {
    const all = Buffer.concat([this.kept, chunk]);
    const isTooLong = all.length > HEAD_BYTES + TAIL_BYTES;
    this.isCut ||= isTooLong;
    this.kept = isTooLong ? Buffer.concat([all.subarray(0, HEAD_BYTES), all.subarray(-TAIL_BYTES)]) : all;
    return this;
  }

  text(): string {
    const { kept, isCut } = this;
    return isCut ? `${kept.toString('utf8', 0, HEAD_BYTES)}\n…\n${kept.toString('utf8', HEAD_BYTES)}` : kept.toString();
  }
}
