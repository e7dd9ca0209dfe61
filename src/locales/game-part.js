/**
 * The name of the catalogues' part that has a game's own words.
 * @param {string} id
 */
export const partOfGame = (id) => `game_${id.replaceAll('-', '_')}`;
