/** What a judge allows for one run. */
export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}
