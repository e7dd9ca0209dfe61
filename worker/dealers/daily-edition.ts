/** Another setup for the same daily, such as its word in another alphabet. */
export interface DailyEdition {
  name: string;
  /** Deals a setup that is worth as much as the daily's usual one. */
  dealLike(usual: unknown): unknown;
}
