export const LAMPLIGHT = '#ffc864';
export const DUSK = '#140f3c';
export const NIGHT = '#0a1220';
