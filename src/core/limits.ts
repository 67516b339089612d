/** What a judge allows for one run. */
export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

export function withChosen(usual: Limits, chosen: Partial<Limits> = {}): Limits {
  return { seconds: chosen.seconds ?? usual.seconds, megabytes: chosen.megabytes ?? usual.megabytes };
}
