import { createContext } from 'svelte';

/** Takes the member's seat off this device. `ClubGate` does it, since the club's page goes at once. */
export const [getLeaveSeat, setLeaveSeat] = createContext<() => void>();
