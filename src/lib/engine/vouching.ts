/** How near a later run must come to a held one, to vouch for it. Each is the other's inverse. */
export interface Vouching {
  /** The least score that vouches for a held run with this one. */
  needed(heldScore: number): number;
  /** The highest held score that a run with this one vouches for. */
  reach(score: number): number;
}

export const THREE_QUARTERS: Vouching = {
  needed: (heldScore) => Math.ceil((heldScore * 3) / 4),
  reach: (score) => Math.floor((score * 4) / 3),
};
