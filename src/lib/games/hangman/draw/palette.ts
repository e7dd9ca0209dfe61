export const WHITE = '#f2fbef';
export const YELLOW = '#ffe27a';
export const PINK = '#ffa3ae';
export const BLUE = '#9fdcff';
export const GREEN = '#b2f0a0';
export const FAINT = '#f2fbef55';
export const SLATE = '#1a493b';
